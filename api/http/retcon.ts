import type { Conversation } from '../../dsh/conversation.ts'
import { textOf } from '../../projection/message.ts'
import type { Language, State } from '../contract.ts'
import { INTENTS, type IntentName, listInput, sessionInput } from '../input.ts'
import type { Done, Service } from '../service.ts'
import { contextOf } from '../views/context.ts'
import { detailOf, listOf } from '../views/messages.ts'
import { pendingOf } from '../views/pending.ts'
import { stateOf } from '../views/state.ts'
import type { Api } from './app.ts'
import { commonRoutes, reading, readingMessage, writing } from './routes.ts'

function answerOf({ conversation, record }: Done): object {
  switch (record?.operation.op) {
    case 'retract':
      return { originalText: record.target && textOf(record.target.message) }
    case 'regenerate':
      return { started: true }
    case 'mark': {
      const { text = '', images = [] } = pendingOf(conversation.projector) ?? {}
      return { text, images, queued: record.operation.queued.map((prompt) => prompt.text) }
    }
    default:
      return {}
  }
}

export function retconApi(service: Service): Api {
  const common = commonRoutes(service)
  const state = (conversation: Conversation, language: Language): State =>
    stateOf(conversation.projector, service.readOnly(conversation)?.sentence(language) ?? null)
  const writes = (Object.keys(INTENTS) as IntentName[]).map((op) => [
    `/${op}`,
    writing(service, op, (done, { query, language }) => ({
      ...answerOf(done),
      ...(query.state === '1' && { state: state(done.conversation, language) }),
    })),
  ])
  return {
    prefix: '/api/retcon',
    get: {
      ...common.get,
      '/list': reading(service, listInput, ({ projector }, { limit }) => listOf(projector, limit)),
      '/message': readingMessage(service, detailOf),
      '/state': reading(service, sessionInput, (conversation, _, { language }) => state(conversation, language)),
      '/context': reading(service, sessionInput, (conversation) => contextOf(conversation, service.host.pricer)),
    },
    post: { ...common.post, ...Object.fromEntries(writes) },
  }
}
