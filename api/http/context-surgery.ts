/** The routes of dsh-context-surgery, so that its users' scripts keep working. */
import { listInput } from '../input.ts'
import type { Code } from '../refusal.ts'
import type { Service } from '../service.ts'
import { detailOf, listOf } from '../views/messages.ts'
import { surgeryAnswer } from '../views/surgery.ts'
import type { Api } from './app.ts'
import { reading, readingMessage, writing } from './routes.ts'

const MALFORMED: readonly Code[] = [
  'bad-json',
  'not-an-object',
  'missing-field',
  'bad-field',
  'no-target',
  'two-targets',
  'too-large',
]
const INAPPLICABLE: readonly Code[] = ['unknown-message', 'running-step', 'window-exceeded', 'summary-edited']

export function contextSurgeryApi(service: Service): Api {
  return {
    prefix: '/api/dsh-context-surgery',
    get: {
      '/list': reading(service, listInput, ({ projector, header }, { limit }) => ({
        sessionId: header.id,
        ...listOf(projector, limit),
      })),
      '/message': readingMessage(service, (projector, item, sessionId) => ({
        sessionId,
        ...detailOf(projector, item),
      })),
    },
    post: {
      '/edit': writing(service, 'edit', surgeryAnswer),
      '/delete': writing(service, 'delete', surgeryAnswer),
      '/replace': writing(service, 'replace', surgeryAnswer),
    },
    // There, an operation that does not apply answers 200 with `ok: false`.
    status: ({ code, status }, method) => {
      if (MALFORMED.includes(code)) return 400
      return method === 'POST' && (status === 400 || INAPPLICABLE.includes(code)) ? 200 : status
    },
  }
}
