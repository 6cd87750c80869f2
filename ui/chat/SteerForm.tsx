import { Checkbox } from '@deepseek-ai/dsh-client-ui-primitives'
import { openDialog } from '../core/dialogs.tsx'
import { draftKeyOf } from '../core/edit.ts'
import { recall } from '../core/kept.ts'
import { useModels } from '../core/models.ts'
import { Editor } from '../core/parts/Editor.tsx'
import { TextButton } from '../core/parts/TextButton.tsx'
import { useChoices, useSelect } from '../core/use.ts'
import { write } from '../core/write.tsx'
import { ModelPicker, type Route } from './ModelPicker.tsx'
import type { RowMessage } from './message.ts'
import { t } from './strings.ts'
import { Tries } from './Tries.tsx'

/** Regenerate with…. It opens with the instruction that was last given at this point. */
export function SteerForm({ message, last }: { message: RowMessage; last?: boolean }) {
  const { store, seq } = message
  const draftKey = draftKeyOf(store, seq, 'steer')
  const [{ route, fresh, keepLater, wholeTurn }, choose] = useChoices(draftKey, {
    route: {} as Route,
    fresh: false,
    keepLater: false,
    wholeTurn: false,
  })
  // A reply that tells of steps which are to be redone is not shown to the model.
  const isFresh = fresh || wholeTurn
  const initial = useSelect(store, ({ pagers }) => pagers.get(seq)?.instruction ?? '')
  const models = useModels(store, { fresh: true })
  const onClose = () => message.close('steer')

  async function regenerate(text: string) {
    const scope = wholeTurn ? 'turn' : undefined
    const instruction = text.trim() || undefined
    const answer = await write(store, 'regenerate', { seq, instruction, ...route, fresh: isFresh, keepLater, scope })
    // The form has gone with its version's row, and must not come back with it.
    if (answer.ok) onClose()
    return answer
  }

  function trySeveral(): void {
    const first = { instruction: recall(draftKey) ?? initial, ...route }
    onClose()
    openDialog(store, (onClose) => <Tries {...{ store, seq, first, keepLater, onClose }} />)
  }

  return (
    <Editor
      {...{ initial, draftKey, onClose }}
      caption={t(isFresh ? 'freshCaption' : 'steerCaption')}
      label={t('instruction')}
      placeholder={t('instructionExample')}
      saveLabel={t('regenerate')}
      onSave={regenerate}
    >
      <span className="retcon-choices">
        <ModelPicker {...{ models, route }} label={t('model')} onChange={(route) => choose({ route })} />
        <Checkbox label={t('fresh')} checked={isFresh} disabled={wholeTurn} onChange={(fresh) => choose({ fresh })} />
        <Checkbox label={t('redoTurn')} checked={wholeTurn} onChange={(wholeTurn) => choose({ wholeTurn })} />
        {!last && (
          <Checkbox label={t('keepLater')} checked={keepLater} onChange={(keepLater) => choose({ keepLater })} />
        )}
        <TextButton variant="outline" label={t('trySeveral')} run={trySeveral} />
      </span>
    </Editor>
  )
}
