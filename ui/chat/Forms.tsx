/** What opens under a message from its menu. */
import type { Role } from '../../api/contract.ts'
import { draftKeyOf } from '../core/edit.ts'
import { Choice } from '../core/parts/Choice.tsx'
import { Editor } from '../core/parts/Editor.tsx'
import { useChoices } from '../core/use.ts'
import { write } from '../core/write.tsx'
import { Comparison } from './Comparison.tsx'
import type { RowMessage } from './message.ts'
import { SteerForm } from './SteerForm.tsx'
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
          options={{ user: t('asPrompt'), assistant: t('asReply') }}
          onChange={(role) => choose({ role })}
        />
        <Choice
          label={t('position')}
          value={position}
          options={{ after: t('after'), before: t('before') }}
          onChange={(position) => choose({ position })}
        />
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
