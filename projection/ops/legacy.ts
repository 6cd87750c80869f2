/** The fold of the records that dsh-time-weaver and dsh-rewind left. */
import { legacyRecord } from '../log/legacy.ts'
import { isBlank } from '../log/message.ts'
import type { SkipReason } from '../log/record.ts'
import type { Change } from '../state/change.ts'
import type { LoggedMessage } from '../state/logged.ts'
import { DEFAULT_PLACEHOLDER } from '../state/overlay.ts'
import type { Perspective } from '../state/perspective.ts'
import { allOf, deleted, retracted, reword } from './layers.ts'

export function legacyChange(view: Perspective, data: unknown): Change | SkipReason {
  const record = legacyRecord.safeParse(data).data
  if (!record) return 'malformed'
  const { messages } = view.state
  const lay = (logged: LoggedMessage, next: Parameters<typeof reword>[2], placeholder = DEFAULT_PLACEHOLDER): Change =>
    reword({ view, author: 'user' }, { target: logged.id, placeholder }, next) ?? {}
  if (record.phase === 'commit') {
    const hidden = messages.all.filter(
      ({ seq, isLogged }) => isLogged && seq >= record.hiddenFrom && seq <= record.hiddenTo,
    )
    return allOf(hidden.map((logged) => lay(logged, deleted))) ?? {}
  }
  if (!('seq' in record)) return {}
  const logged = messages.bySeq(record.seq)
  if (!logged) return 'missing-message'
  if (record.phase === 'regenerate') return lay(logged, deleted)
  const text = (record.phase === 'edit' ? record.content : record.placeholder) ?? ''
  if (isBlank(text)) return lay(logged, retracted)
  return record.phase === 'retract'
    ? lay(logged, retracted, text)
    : lay(logged, (edited) => ({ ...edited, reply: text }))
}
