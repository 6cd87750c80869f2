/** The routes of dsh-time-weaver, so that its users' scripts keep working. */
import { z } from 'zod'
import type { Conversation } from '../../dsh/conversation.ts'
import { readStored, toEntries } from '../../dsh/events.ts'
import type { Item } from '../../projection/item.ts'
import { textOf } from '../../projection/message.ts'
import type { Projector } from '../../projection/projector.ts'
import { pendingRewind } from '../../projection/state.ts'
import { contentInput, parse, sessionInput } from '../input.ts'
import { Refusal } from '../refusal.ts'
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

const isRead = ({ state }: Projector, item: Item): boolean =>
  item.onPath && state.overlays.get(item.id)?.state !== 'deleted'

/** Runs of messages that a finished rewind, or a deletion, keeps from the model. */
function rangesOf(projector: Projector, spared: (item: Item) => boolean): { start: number; end: number }[] {
  const ranges: { start: number; end: number }[] = []
  let open: { start: number; end: number } | undefined
  for (const item of projector.transcript.items.filter(({ node }) => node)) {
    if (spared(item) || isRead(projector, item)) open = undefined
    else if (open) open.end = item.seq
    else {
      open = { start: item.seq, end: item.seq }
      ranges.push(open)
    }
  }
  return ranges
}

const regenerateRecord = z.object({ phase: z.literal('regenerate'), seq: z.number() })

/** The replies that a regenerate, by either plugin, still keeps from the model. */
function regeneratedOf(conversation: Conversation): Item[] {
  const { projector } = conversation
  const { transcript } = projector
  // Its records fold to plain deletions, so only the log tells them from a rewind.
  const theirs = Array.from(toEntries(conversation.events(), readStored), (entry) => {
    const record = entry.type === 'legacy' ? regenerateRecord.safeParse(entry.data).data : undefined
    return record && transcript.bySeq(record.seq)
  })
  const ours = transcript.operations.map(({ operation }) =>
    operation.op === 'regenerate' ? transcript.byId(operation.target) : undefined,
  )
  const named = new Set([...theirs, ...ours])
  return transcript.items.filter((item) => named.has(item) && item.kind === 'reply' && !isRead(projector, item))
}

function stateOf(conversation: Conversation): object {
  const { projector } = conversation
  const rewind = pendingRewind(projector)
  const changed = changedItems(projector)
  const regenerated = regeneratedOf(conversation)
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
      '/message': readingMessage(service, (projector, item) => {
        const state = projector.state.overlays.get(item.id)?.state
        // There, a retracted message still answers with its text, not with the placeholder.
        const text = state === 'retracted' ? textOf(item.message) : detailOf(projector, item).reply
        return { ...about(item), text, isEdited: state === 'edited', isRetracted: state === 'retracted' }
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
