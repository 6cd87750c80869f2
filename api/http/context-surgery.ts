/** The routes of dsh-context-surgery, so that its users' scripts keep working. */
import { sessionOf } from '../input.ts'
import { Refusal } from '../sentences/index.ts'
import type { Service } from '../service.ts'
import { operate, type SurgeryName } from '../surgery.ts'
import type { Api, HttpHandler } from './app.ts'
import { statusOf } from './status.ts'

const MALFORMED: readonly string[] = [
  'bad-json',
  'not-an-object',
  'missing-field',
  'bad-field',
  'no-target',
  'two-targets',
  'too-large',
  'too-many-fields',
]
const INAPPLICABLE: readonly string[] = ['unknown-message', 'running-step', 'window-exceeded', 'summary-edited']

export function contextSurgeryApi(service: Service): Api {
  const reading =
    (name: 'list' | 'message'): HttpHandler =>
    async (input, caller) => {
      const answer = await service.read(name, input, caller)
      return answer instanceof Refusal ? answer : { ...sessionOf(input), ...answer }
    }
  const writing =
    (op: SurgeryName): HttpHandler =>
    (input, caller) =>
      operate(service, op, input, caller)
  return {
    prefix: '/api/dsh-context-surgery',
    get: { list: reading('list'), message: reading('message') },
    post: { edit: writing('edit'), delete: writing('delete'), replace: writing('replace') },
    // There, an operation that does not apply answers 200 with `ok: false`.
    status: (refusal, method) => {
      const [{ code }, status] = [refusal, statusOf(refusal)]
      if (MALFORMED.includes(code)) return 400
      return method === 'POST' && (status === 400 || INAPPLICABLE.includes(code)) ? 200 : status
    },
  }
}
