import { contextOf, detailOf, listOf, requestOf, treeOf, WRITE_NAMES } from '../../projection/index.ts'
import { contextInput, leanInput, listInput, sessionInput } from '../input.ts'
import type { Service } from '../service.ts'
import type { Api } from './app.ts'
import { attachmentRoute } from './attachment.ts'
import { commonRoutes, reading, readingMessage, writing } from './routes.ts'

export function retconApi(service: Service): Api {
  const { companions, host } = service
  const common = commonRoutes(service)
  const writes = WRITE_NAMES.map((op) => [
    `/${op}`,
    writing(service, op, async ({ conversation, operation }, { query, language }) => ({
      ...requestOf(op).answer?.(conversation.projector.view, operation),
      ...(query.state === '1' && { state: await service.state(conversation, language, query.lean === '1') }),
    })),
  ])
  const reads: Api['get'] = {
    '/attachment': attachmentRoute(service),
    '/list': reading(service, listInput, ({ projector }, { limit }) => listOf(projector.composition(), limit)),
    '/message': readingMessage(service, detailOf),
    '/state': reading(service, leanInput, (conversation, { lean }, { language }) =>
      service.state(conversation, language, lean),
    ),
    '/tree': reading(service, sessionInput, async (conversation) => {
      const filesOf = await companions.find(({ changedFiles }) => changedFiles)?.changedFiles?.(conversation)
      return { nodes: treeOf(conversation.projector.view, filesOf) }
    }),
    '/context': reading(service, contextInput, (conversation, extent) => {
      const metering = {
        price: host.pricer.counted,
        overhead: host.pricer.overhead(conversation),
        contextWindow: conversation.envelope().contextWindow ?? null,
        sent: conversation.lastRequest(),
      }
      return contextOf(conversation.projector.composition(), metering, extent)
    }),
  }
  return {
    prefix: '/api/retcon',
    get: Object.assign(common.get, reads, ...companions.map(({ get }) => get)),
    post: Object.assign(common.post, Object.fromEntries(writes), ...companions.map(({ post }) => post)),
  }
}
