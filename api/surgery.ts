/** The answers of dsh-context-surgery, which its HTTP prefix and the model's tools share. */
import type { Caller } from './contract.ts'
import { sessionOf } from './input.ts'
import { Refusal } from './sentences/index.ts'
import type { Service } from './service.ts'

export type SurgeryName = 'edit' | 'delete' | 'replace'

export async function operate(
  service: Service,
  op: SurgeryName,
  input: unknown,
  caller: Caller,
): Promise<{ revision: number } | Refusal> {
  const done = await service.perform(op, input, caller)
  if (done instanceof Refusal) return done
  const { answer, operation, seq, recordSeq: replacementSeq = seq } = done
  const message = await service.read('message', { ...sessionOf(input), seq }, caller)
  if (message instanceof Refusal) return answer
  const { role } = message
  const fields =
    operation?.op === 'replace'
      ? { role, text: operation.text }
      : { shadowedSeq: seq, ...(operation?.op === 'edit' && { role, part: operation.part, text: operation.text }) }
  return Object.assign({ ...answer, replacementSeq }, fields)
}
