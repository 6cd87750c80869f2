/** The routes of dsh-time-weaver, so that its users' scripts keep working. */
import type { Conversation } from '../../dsh/sessions/conversation.ts'
import { isRecord } from '../../dsh/sessions/events.ts'
import {
  detailOf,
  type LoggedMessage,
  layered,
  legacyRecord,
  type Perspective,
  textOf,
} from '../../projection/index.ts'
import { contentInput, parse, sessionInput } from '../input.ts'
import type { Done } from '../request.ts'
import { Refusal } from '../sentences/index.ts'
import type { Service } from '../service.ts'
import type { Api } from './app.ts'
import type { Route } from './route.ts'
import { commonRoutes, reading, readingMessage, writing } from './routes.ts'

const about = (logged: LoggedMessage): { seq: number; turn: number; originalText: string } => ({
  seq: logged.seq,
  turn: logged.turn.number,
  originalText: textOf(logged.message),
})

function answerOf({ operation, target, record }: Done): object {
  if (!operation || !target) return {}
  switch (operation.op) {
    case 'mark':
      return { targetSeq: target.seq, markSeq: record?.seq }
    case 'edit':
      return { ...about(target), content: operation.text }
    case 'retract':
      return { ...about(target), placeholder: operation.placeholder }
    default:
      return { ...about(target), started: true }
  }
}

const isRead = (view: Perspective, logged: LoggedMessage): boolean =>
  view.holds(logged) && view.layerOf(logged)?.state !== 'deleted'

/** Runs of messages that a finished rewind, or a deletion, keeps from the model. */
function rangesOf(view: Perspective, spared: (logged: LoggedMessage) => boolean): { start: number; end: number }[] {
  const ranges: { start: number; end: number }[] = []
  let open: { start: number; end: number } | undefined
  for (const logged of view.state.messages.all.filter(({ inTimeline }) => inTimeline)) {
    if (spared(logged) || isRead(view, logged)) open = undefined
    else if (open) open.end = logged.seq
    else {
      open = { start: logged.seq, end: logged.seq }
      ranges.push(open)
    }
  }
  return ranges
}

/** The replies that a regenerate, by either plugin, still keeps from the model. */
function regeneratedOf(conversation: Conversation): LoggedMessage[] {
  const { view } = conversation.projector
  const { messages, attempts } = view.state
  // Its records fold to plain deletions, so only the log tells them from a rewind.
  const theirs = conversation
    .events()
    .filter(isRecord)
    .map(({ data }) => {
      const record = legacyRecord.safeParse(data).data
      return record?.phase === 'regenerate' ? messages.bySeq(record.seq) : undefined
    })
  const named = new Set([...theirs, ...attempts.all.map(({ target }) => target)])
  return messages.all.filter((logged) => named.has(logged) && logged.kind === 'reply' && !isRead(view, logged))
}

function stateOf(conversation: Conversation): object {
  const { view } = conversation.projector
  const { rewind } = view.state
  const changed = layered(view)
  const regenerated = regeneratedOf(conversation)
  const pendingCut = new Set(rewind?.cut.path().map(({ logged }) => logged))
  return {
    pending: rewind ? { targetSeq: rewind.prompt.seq, markSeq: rewind.since } : null,
    ranges: rangesOf(view, (logged) => pendingCut.has(logged) || regenerated.includes(logged)),
    edits: changed.flatMap(({ logged, layer }) =>
      layer.state === 'edited' && layer.reply ? [{ ...about(logged), content: layer.reply }] : [],
    ),
    retractions: changed.flatMap(({ logged, layer }) =>
      layer.state === 'retracted' ? [{ ...about(logged), placeholder: layer.placeholder }] : [],
    ),
    regenerates: regenerated.map(about),
  }
}

export function timeWeaverApi(service: Service): Api {
  const common = commonRoutes(service)
  const edit: Route = (call) => {
    const session = parse(sessionInput, call.input)
    if (session instanceof Refusal) return session
    const given = parse(contentInput, call.input)
    if (given instanceof Refusal) return given
    return writing(service, 'edit', answerOf)({ ...call, input: { ...session, ...given, text: given.content } })
  }
  const cancel: Route = async (call) => {
    const result = await writing(service, 'cancel', answerOf)(call)
    // Its scripts cancel without asking whether a rewind is pending.
    return result instanceof Refusal && result.code === 'nothing-to-cancel' ? {} : result
  }
  return {
    prefix: '/api/time-weaver',
    get: {
      ...common.get,
      '/message': readingMessage(service, (view, logged) => {
        const state = view.layerOf(logged)?.state
        // There, a retracted message still answers with its text, not with the placeholder.
        const text = state === 'retracted' ? textOf(logged.message) : detailOf(view, logged).reply
        return { ...about(logged), text, isEdited: state === 'edited', isRetracted: state === 'retracted' }
      }),
      '/state': reading(service, sessionInput, (conversation) => ({
        ...stateOf(conversation),
        config: service.settings.current(),
      })),
    },
    post: {
      ...common.post,
      '/mark': writing(service, 'mark', answerOf),
      '/cancel': cancel,
      '/edit': edit,
      '/retract': writing(service, 'retract', answerOf),
      '/regenerate': writing(service, 'regenerate', answerOf),
    },
  }
}
