/** The routes of dsh-time-weaver, so that its users' scripts keep working. */
import type { Item } from '../../projection/item.ts'
import { textOf } from '../../projection/message.ts'
import type { Projector } from '../../projection/projector.ts'
import { pendingRewind } from '../../projection/state.ts'
import { sessionInput } from '../input.ts'
import { Refusal, refuse } from '../refusal.ts'
import type { Done, Service } from '../service.ts'
import { detailOf } from '../views/messages.ts'
import { changedItems } from '../views/state.ts'
import type { Api, Route } from './app.ts'
import { commonRoutes, reading, readingMessage, writing } from './routes.ts'

const about = (item: Item): { seq: number; turn: number; originalText: string } => ({
  seq: item.seq,
  turn: item.turn.number,
  originalText: textOf(item.message),
})

function answerOf({ record }: Done): object {
  if (!record?.target) return {}
  const { operation, target, seq } = record
  switch (operation.op) {
    case 'mark':
      return { targetSeq: target.seq, markSeq: seq }
    case 'edit':
      return { ...about(target), content: operation.text }
    case 'retract':
      return { ...about(target), placeholder: operation.placeholder }
    default:
      return { ...about(target), started: true }
  }
}

/** Runs of messages that a finished rewind, or a deletion, keeps from the model. */
function rangesOf({ transcript, state }: Projector, spared: (item: Item) => boolean): { start: number; end: number }[] {
  const ranges: { start: number; end: number }[] = []
  let open: { start: number; end: number } | undefined
  for (const item of transcript.items.filter(({ node }) => node)) {
    if (spared(item) || (item.onPath && state.overlays.get(item.id)?.state !== 'deleted')) open = undefined
    else if (open) open.end = item.seq
    else {
      open = { start: item.seq, end: item.seq }
      ranges.push(open)
    }
  }
  return ranges
}

function stateOf(projector: Projector): object {
  const { transcript, state } = projector
  const rewind = pendingRewind(projector)
  const changed = changedItems(projector)
  const regenerated = state.undo.flatMap(({ of: { operation } }) =>
    operation.op === 'regenerate' ? (transcript.byId(operation.target) ?? []) : [],
  )
  const pendingCut = new Set(rewind?.cut.path().map(({ item }) => item))
  return {
    pending: rewind ? { targetSeq: rewind.prompt.seq, markSeq: rewind.since } : null,
    ranges: rangesOf(projector, (item) => pendingCut.has(item) || regenerated.includes(item)),
    edits: changed.flatMap(({ item, overlay }) =>
      overlay.state === 'edited' && overlay.reply ? [{ ...about(item), content: overlay.reply }] : [],
    ),
    retractions: changed.flatMap(({ item, overlay }) =>
      overlay.state === 'retracted' ? [{ ...about(item), placeholder: overlay.placeholder }] : [],
    ),
    regenerates: regenerated.map(about),
  }
}

export function timeWeaverApi(service: Service): Api {
  const common = commonRoutes(service)
  const edit: Route = (call) => {
    const { content, ...rest } = Object(call.input) as { content?: unknown }
    if (typeof content !== 'string') return refuse('bad-field', 'content', 'must be a string', '必须是字符串')
    return writing(service, 'edit', answerOf)({ ...call, input: { ...rest, text: content } })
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
      '/message': readingMessage(service, (projector, item) => {
        const state = projector.state.overlays.get(item.id)?.state
        const text = detailOf(projector, item).reply
        return { ...about(item), text, isEdited: state === 'edited', isRetracted: state === 'retracted' }
      }),
      '/state': reading(service, sessionInput, ({ projector }) => ({
        ...stateOf(projector),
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
