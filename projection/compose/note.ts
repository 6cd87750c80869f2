/**
 * Puts the standing note among the lines of a request. The note moves on with each prompt, so a reply that was signed
 * over the request before it keeps its signature only while the note stands where it stood then.
 */
import { type Message, takesTurn } from '../log/message.ts'
import { unsign } from '../log/replay.ts'
import type { Line } from '../state/logged.ts'
import type { Perspective } from '../state/perspective.ts'

export function withNote({ note, state: { notes } }: Perspective, lines: readonly Line[]): readonly Line[] {
  if (!note && !notes.everSet) return lines
  const prompts = note ? promptsAmong(lines) : []
  const noteAt = note ? (prompts.at(-note.depth) ?? prompts[0] ?? startOfTurns(lines)) : Infinity
  const lastTurnAt = prompts.at(-1) ?? noteAt
  const sent: Line[] = []
  for (const [at, line] of lines.entries()) {
    if (note && at === noteAt) sent.push(note.logged)
    const { id, anchor, place, sources } = line
    const isPassed = at >= noteAt && at < lastTurnAt
    const holds = !isSigned(line) || (!isPassed && notes.wasSentFor(anchor, at < noteAt ? null : note))
    const message = holds ? line.message : unsigned(line.message)
    if (message) sent.push(holds ? line : { id, message, anchor, place, sources })
  }
  if (note && noteAt === lines.length) sent.push(note.logged)
  return sent
}

/** A message for a reader that is not sent the note, as the summariser is not. */
export function withoutNote({ state }: Perspective, seq: number, message: Message): Message | undefined {
  const anchor = state.notes.everSet ? state.messages.bySeq(seq) : undefined
  const holds = !anchor || !isSigned({ anchor, message }) || state.notes.wasSentFor(anchor, null)
  return holds ? message : unsigned(message)
}

const isSigned = ({ anchor, message }: Pick<Line, 'anchor' | 'message'>): boolean =>
  anchor.replay.binds === 'prefix' && message === anchor.message

/** A prompt that steers a turn between two of its steps does not count: the provider wants those steps as they were. */
function promptsAmong(lines: readonly Line[]): number[] {
  const prompts: number[] = []
  let spoken: Line['anchor'] | undefined
  for (const [at, { anchor, message, sources }] of lines.entries()) {
    if (anchor.kind === 'reply' || anchor.kind === 'result') spoken = anchor
    const steers = spoken?.kind === 'result' && spoken.turn === anchor.turn
    if (anchor.kind === 'prompt' && message.role === 'user' && sources.length > 0 && !steers) prompts.push(at)
  }
  return prompts
}

/** For lines without a prompt: after the summary that has taken them all, or else after the system prompt. */
function startOfTurns(lines: readonly Line[]): number {
  const summary = lines.findLastIndex(({ anchor }) => anchor.kind === 'summary')
  const first = summary < 0 ? lines.findIndex(({ message }) => takesTurn(message)) : summary + 1
  return first < 0 ? lines.length : first
}

const bare = new WeakMap<Message, Message>()

/** Remembered, since prices are kept by message. Undefined for a reply that was all thinking. */
function unsigned(signed: Message): Message | undefined {
  const message = bare.get(signed) ?? unsign(signed)
  bare.set(signed, message)
  return message.content.length > 0 ? message : undefined
}
