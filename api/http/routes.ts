/** Builders for routes. Each parses its input and calls the service, and leaves the answer's shape to the caller. */
import type { z } from 'zod'
import type { Conversation } from '../../dsh/conversation.ts'
import type { Item } from '../../projection/item.ts'
import type { Projector } from '../../projection/projector.ts'
import {
  configInput,
  diagnosticInput,
  type IntentName,
  imageInput,
  parse,
  parseIntent,
  sessionInput,
  targetInput,
} from '../input.ts'
import { Refusal, refuse } from '../refusal.ts'
import type { Done, Service } from '../service.ts'
import { findTarget } from '../target.ts'
import { findAttachment } from '../views/messages.ts'
import type { Call, Route } from './app.ts'

export function reading<T>(
  service: Service,
  schema: z.ZodType<T>,
  view: (conversation: Conversation, input: T, call: Call) => ReturnType<Route>,
): Route {
  return async (call) => {
    const session = parse(sessionInput, call.input)
    if (session instanceof Refusal) return session
    const input = parse(schema, call.input)
    if (input instanceof Refusal) return input
    const conversation = await service.read(session.sessionId)
    return conversation instanceof Refusal ? conversation : view(conversation, input, call)
  }
}

export function readingMessage(
  service: Service,
  view: (projector: Projector, item: Item, id: string) => object,
): Route {
  return reading(service, targetInput, ({ projector, header }, target) => {
    const item = findTarget(projector, target)
    return item instanceof Refusal ? item : view(projector, item, header.id)
  })
}

export function writing(service: Service, op: IntentName, view: (done: Done, call: Call) => object): Route {
  return async (call) => {
    const session = parse(sessionInput, call.input)
    if (session instanceof Refusal) return session
    const intent = parseIntent(op, call.input)
    if (intent instanceof Refusal) return intent
    const done = await service.perform({ ...session, intent, author: 'user' })
    return done instanceof Refusal ? done : { revision: done.revision, ...view(done, call) }
  }
}

/** `/config`, `/image` and `/diag`, which two prefixes serve alike. */
export function commonRoutes(service: Service): { get: Record<string, Route>; post: Record<string, Route> } {
  const { settings, diagnostics, host } = service
  const withConfig = (config: object | Refusal): object | Refusal => (config instanceof Refusal ? config : { config })
  return {
    get: {
      '/config': () => withConfig(settings.read()),
      '/image': reading(service, imageInput, async ({ projector }, { attachmentId }) => {
        const attachment = findAttachment(projector, attachmentId)
        const bytes = attachment && (await host.readImage(attachment))
        if (!bytes) return refuse('unknown-image')
        return { mediaType: attachment.mediaType, name: attachment.name, data: Buffer.from(bytes).toString('base64') }
      }),
    },
    post: {
      '/config': ({ input }) => {
        const change = parse(configInput, input)
        return change instanceof Refusal ? change : withConfig(settings.update(change))
      },
      '/diag': ({ input }) => {
        const diagnostic = parse(diagnosticInput, input)
        if (diagnostic instanceof Refusal) return diagnostic
        diagnostics.browser(diagnostic)
        return {}
      },
    },
  }
}
