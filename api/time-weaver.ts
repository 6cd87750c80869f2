/** A conversation and a message in the terms of dsh-time-weaver. */
import type { Conversation } from '../dsh/sessions/conversation.ts'
import { isRecord } from '../dsh/sessions/events.ts'
import {
  detailOf,
  findTarget,
  type LoggedMessage,
  layered,
  legacyRecord,
  type Perspective,
  Refusal,
  runsOf,
  textOf,
} from '../projection/index.ts'
import { noInput, targetInput } from './input.ts'
import { inSession } from './route.ts'

const about = (logged: LoggedMessage): { seq: number; turn: number; originalText: string } => ({
  seq: logged.seq,
  turn: logged.turn.number,
  originalText: textOf(logged.message),
})

const isRead = (view: Perspective, logged: LoggedMessage): boolean =>
  view.holds(logged) && view.layerOf(logged)?.state !== 'deleted'

/** Runs of messages that a finished rewind, or a deletion, keeps from the model. */
function rangesOf(view: Perspective, spared: (logged: LoggedMessage) => boolean): { start: number; end: number }[] {
  const all = view.state.messages.all.filter(({ isLogged }) => isLogged)
  return runsOf(all, (logged) => !spared(logged) && !isRead(view, logged)).map(([start, to]) => ({
    start,
    end: to - 1,
  }))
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

export const weaverState = inSession(noInput, (conversation, _, { settings }) => {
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
    config: settings.current(),
  }
})

export const weaverMessage = inSession(targetInput, ({ projector: { view } }, target) => {
  const logged = findTarget(view, target)
  if (logged instanceof Refusal) return logged
  const state = view.layerOf(logged)?.state
  // There, a retracted message still answers with its text, not with the placeholder.
  const text = state === 'retracted' ? textOf(logged.message) : detailOf(view, logged).reply
  return { ...about(logged), text, isEdited: state === 'edited', isRetracted: state === 'retracted' }
})
