/** The answers of dsh-context-surgery, which its HTTP prefix and the model's tools share. */
import { rowOf } from '../projection/index.ts'
import type { Done } from './request.ts'

export function surgeryAnswer({ conversation, operation, target, record }: Done): object {
  if (!operation || !target) return {}
  const replacementSeq = record?.seq ?? target.seq
  const { role } = rowOf({ anchor: target, message: conversation.projector.view.read(target) })
  if (operation.op === 'replace') return { replacementSeq, role, text: operation.text }
  const replaced = { replacementSeq, shadowedSeq: target.seq }
  return operation.op === 'edit' ? { ...replaced, role, part: operation.part, text: operation.text } : replaced
}
