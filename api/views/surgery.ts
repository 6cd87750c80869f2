/** The answers of dsh-context-surgery, which its HTTP prefix and the model's tools share. */
import type { Done } from '../service.ts'
import { detailOf } from './messages.ts'

export function surgeryAnswer({ conversation, record }: Done): object {
  if (!record?.target) return {}
  const { seq: replacementSeq, operation, target } = record
  const { role } = detailOf(conversation.projector, target)
  if (operation.op === 'replace') return { replacementSeq, role, text: operation.text }
  const replaced = { replacementSeq, shadowedSeq: target.seq }
  return operation.op === 'edit' ? { ...replaced, role, part: operation.part, text: operation.text } : replaced
}
