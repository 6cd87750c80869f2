import { Input } from '@deepseek-ai/dsh-client-ui-primitives'
import type { DialogProps } from '../core/dialogs.tsx'
import { draftKeyOf } from '../core/edit.ts'
import { forgetDraft } from '../core/kept.ts'
import { useModels } from '../core/models.ts'
import { IconButton } from '../core/parts/IconButton.tsx'
import { RunDialog } from '../core/parts/RunDialog.tsx'
import { TextButton } from '../core/parts/TextButton.tsx'
import { useChoices } from '../core/use.ts'
import { ModelPicker, type Route } from './ModelPicker.tsx'
import { t } from './strings.ts'

const [LEAST_TRIES, MOST_TRIES] = [2, 8]

type Try = Route & { instruction: string }

const PLAIN: Try = { instruction: '' }

interface Props extends DialogProps {
  seq: number
  first: Try
  keepLater: boolean
}

/** Several versions of a turn, each with its own instruction or model. */
export function Tries({ store, seq, first, keepLater, onClose }: Props) {
  const draftKey = draftKeyOf(store, seq, 'tries')
  const [{ tries }, choose] = useChoices(draftKey, { tries: [first, PLAIN, PLAIN] })
  const models = useModels(store, { fresh: true })
  const asked = tries.map((one) => ({ ...one, instruction: one.instruction.trim() || undefined }))

  return (
    <RunDialog
      {...{ store, onClose }}
      title={t('trySeveral')}
      run={['regenerate', { seq, tries: asked, keepLater }]}
      calls={tries.length}
      onStart={() => [draftKey, draftKeyOf(store, seq, 'steer')].forEach(forgetDraft)}
    >
      <p>{t('triesHelp')}</p>
      <ol className="retcon-tries">
        {tries.map((one, index) => {
          const n = index + 1
          const change = (part: Partial<Try>) => choose({ tries: tries.with(index, { ...one, ...part }) })
          return (
            <li key={index}>
              <Input
                data-modal-autofocus
                aria-label={t('tryInstruction', { n })}
                placeholder={t('tryInstruction', { n })}
                value={one.instruction}
                onChange={({ target }) => change({ instruction: target.value })}
              />
              <ModelPicker models={models} label={t('tryModel', { n })} route={one} onChange={change} />
              <IconButton
                icon="close"
                label={t('removeTry', { n })}
                disabled={tries.length <= LEAST_TRIES}
                onClick={() => choose({ tries: tries.toSpliced(index, 1) })}
              />
            </li>
          )
        })}
      </ol>
      <div className="retcon-choices">
        <TextButton
          variant="outline"
          label={t('addTry')}
          disabled={tries.length >= MOST_TRIES}
          run={() => choose({ tries: [...tries, PLAIN] })}
        />
      </div>
    </RunDialog>
  )
}
