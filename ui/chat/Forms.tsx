/** What opens under a message from its menu. */
import { Checkbox } from '@deepseek-ai/dsh-client-ui-primitives'
import type { ModelChoice, Role } from '../../api/contract.ts'
import { draftKeyOf } from '../core/edit.ts'
import { useModels } from '../core/models.ts'
import { Choice } from '../core/parts/Choice.tsx'
import { Editor } from '../core/parts/Editor.tsx'
import { useChoices } from '../core/use.ts'
import { write } from '../core/write.tsx'
import { Comparison } from './Comparison.tsx'
import type { RowMessage } from './message.ts'
import { t } from './strings.ts'

function InsertForm({ message, own }: { message: RowMessage; own: Role }) {
  const { store, seq } = message
  const draftKey = draftKeyOf(store, seq, 'insert')
  const [{ role, position }, choose] = useChoices<{ role: Role; position: 'after' | 'before' }>(draftKey, {
    role: own === 'user' ? 'assistant' : 'user',
    position: 'after',
  })
  return (
    <Editor
      initial=""
      draftKey={draftKey}
      caption={t('newMessage')}
      onSave={(text) => write(store, 'insert', { seq, role, text, position })}
      onClose={() => message.close('insert')}
    >
      <span className="retcon-choices">
        <Choice
          label={t('role')}
          value={role}
          options={[
            ['user', t('asPrompt')],
            ['assistant', t('asReply')],
          ]}
          onChange={(role) => choose({ role })}
        />
        <Choice
          label={t('position')}
          value={position}
          options={[
            ['after', t('after')],
            ['before', t('before')],
          ]}
          onChange={(position) => choose({ position })}
        />
      </span>
    </Editor>
  )
}

const keyOf = ({ provider, model }: ModelChoice): string => `${provider} ${model}`

function SteerForm({ message, last }: { message: RowMessage; last?: boolean }) {
  const { store, seq } = message
  const draftKey = draftKeyOf(store, seq, 'steer')
  const [{ chosen, keepLater }, choose] = useChoices(draftKey, { chosen: '', keepLater: false })
  const models = useModels(store, { fresh: true })

  async function regenerate(text: string) {
    const { provider, model } = models.find((one) => keyOf(one) === chosen) ?? {}
    const input = { seq, instruction: text.trim() || undefined, provider, model, keepLater: keepLater || undefined }
    const answer = await write(store, 'regenerate', input)
    // The form has gone with its version's row, and must not come back with it.
    if (answer.ok) message.close('steer')
    return answer
  }

  return (
    <Editor
      initial=""
      draftKey={draftKey}
      caption={t('steerCaption')}
      label={t('instruction')}
      placeholder={t('instructionExample')}
      saveLabel={t('regenerate')}
      onSave={regenerate}
      onClose={() => message.close('steer')}
    >
      <span className="retcon-choices">
        <Choice
          label={t('model')}
          value={chosen}
          options={[['', t('sameModel')], ...models.map((one): [string, string] => [keyOf(one), one.name])]}
          onChange={(chosen) => choose({ chosen })}
        />
        {!last && (
          <Checkbox label={t('keepLater')} checked={keepLater} onChange={(keepLater) => choose({ keepLater })} />
        )}
      </span>
    </Editor>
  )
}

export function Forms({ message, own, last }: { message: RowMessage; own: Role; last?: boolean }) {
  return (
    <>
      <Comparison message={message} />
      {message.has('steer') && <SteerForm message={message} last={last} />}
      {message.has('insert') && <InsertForm message={message} own={own} />}
    </>
  )
}
