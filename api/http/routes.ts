/** Builders for routes. Each parses its input and calls the service, and leaves the answer's shape to the caller. */
import type { z } from 'zod'
import type { Conversation } from '../../dsh/sessions/conversation.ts'
import {
  findAttachment,
  findTarget,
  type LoggedMessage,
  type Perspective,
  parseIntent,
  requestOf,
  type WriteName,
} from '../../projection/index.ts'
import { configInput, diagnosticInput, imageInput, parse, sessionInput, targetInput } from '../input.ts'
import type { Done } from '../request.ts'
import { Refusal, refuse } from '../sentences/index.ts'
import type { Service } from '../service.ts'
import type { Call, Route } from './route.ts'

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
  answer: (view: Perspective, logged: LoggedMessage, id: string) => object,
): Route {
  return reading(service, targetInput, ({ projector, header }, target) => {
    const logged = findTarget(projector.view, target)
    return logged instanceof Refusal ? logged : answer(projector.view, logged, header.id)
  })
}

export function writing(
  service: Service,
  op: WriteName,
  view: (done: Done, call: Call) => object | Promise<object>,
): Route {
  return async (call) => {
    const session = parse(sessionInput, call.input)
    if (session instanceof Refusal) return session
    const intent = parseIntent(op, call.input)
    if (intent instanceof Refusal) return intent
    const done = await service.perform({
      ...session,
      intent,
      author: 'user',
      input: call.input,
      language: call.language,
    })
    if (done instanceof Refusal) return done
    return {
      revision: done.revision,
      ...(!(session.dryRun && requestOf(op).waits) && (await view(done, call))),
      ...done.told,
    }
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
        const block = findAttachment(projector.view, attachmentId)
        const attachment = block?.type === 'image' && block.attachment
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
