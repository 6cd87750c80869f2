/** The routes of dsh-context-surgery, so that its users' scripts keep working. */

import { detailOf, listOf } from '../../projection/index.ts'
import { listInput } from '../input.ts'
import type { Service } from '../service.ts'
import { surgeryAnswer } from '../surgery.ts'
import type { Api } from './app.ts'
import { reading, readingMessage, writing } from './routes.ts'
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
  return {
    prefix: '/api/dsh-context-surgery',
    get: {
      '/list': reading(service, listInput, ({ projector, header }, { limit }) => ({
        sessionId: header.id,
        ...listOf(projector.composition(), limit),
      })),
      '/message': readingMessage(service, (view, logged, sessionId) => ({
        sessionId,
        ...detailOf(view, logged),
      })),
    },
    post: {
      '/edit': writing(service, 'edit', surgeryAnswer),
      '/delete': writing(service, 'delete', surgeryAnswer),
      '/replace': writing(service, 'replace', surgeryAnswer),
    },
    // There, an operation that does not apply answers 200 with `ok: false`.
    status: (refusal, method) => {
      const [{ code }, status] = [refusal, statusOf(refusal)]
      if (MALFORMED.includes(code)) return 400
      return method === 'POST' && (status === 400 || INAPPLICABLE.includes(code)) ? 200 : status
    },
  }
}
