/** What DSH's approval asks. Its panel shows no arguments of the call, so the question quotes the new text in full. */
import type { Language, WriteInput } from '../contract.ts'
import { SENTENCES } from '../sentences/index.ts'
import type { SurgeryName } from '../surgery.ts'

export type ToolIntent = { [N in SurgeryName]: WriteInput<N> & { op: N } }[SurgeryName]

/** `role` is the one that the message has now. Another one rewrites all of it, whatever `part` is left to be. */
export function approvalReason(language: Language, intent: ToolIntent, role: string | undefined): string {
  const words = SENTENCES[language].approval
  const which = intent.op === 'replace' ? `[${intent.start}]–[${intent.end}]` : `[${intent.seq ?? intent.messageId}]`
  if (intent.op === 'delete') return words.delete(which)
  const changesRole = intent.role !== undefined && role !== undefined && intent.role !== role
  const action = intent.op === 'replace' ? 'replace' : (intent.part ?? (changesRole ? 'all' : 'reply'))
  const reading = intent.role ? words[intent.role] : ''
  return words[action](which) + (changesRole ? words.otherRole : '') + reading + words.quote(intent.text)
}
