import { joinAsReleased, joinAt, joinExactly } from '../log/join.ts'
import { blocksOf, isBlank, reasoningOf, textOf, withReasoning, withText } from '../log/message.ts'
import { resign } from '../log/replay.ts'
import type { AttemptPlan, Change, Continued } from './change.ts'
import type { LoggedMessage, Turn } from './logged.ts'
import type { Node } from './node.ts'

export interface Attempt extends AttemptPlan {
  readonly id: string
  readonly seq: number
  /** The head that it starts from. */
  readonly start: Node
  /** What to put back if it comes to nothing. */
  readonly fallback: Change
  /** The id of the run that it is part of. */
  readonly run: string | undefined
  /** Absent until DSH starts it. */
  turn?: Turn
  woken?: boolean
  /** Its reply that has the continued one in front. */
  joined?: LoggedMessage
  /** Where the head went with the later turns that it kept. */
  landed?: Node
}

/** The turns that the plugin started. One runs from its record to the end of its turn. */
export class Attempts {
  readonly #all: Attempt[] = []
  readonly all: readonly Attempt[] = this.#all
  running: Attempt | undefined

  /** The prompt that the running one sends, if it is a resend or a replay. */
  get prompt(): Node | undefined {
    const { ask, start } = this.running ?? {}
    const old = (ask && 'prompt' in ask ? ask.prompt : ask?.wording?.node)?.logged
    return old?.kind === 'prompt' ? start?.nearest(({ written }) => written?.repeats === old) : undefined
  }

  begin(attempt: Attempt): void {
    this.#all.push(attempt)
    this.running = attempt
  }

  /** A new turn of DSH's, which is the running attempt's if there is one. */
  turnAt(startSeq: number, number: number): Turn {
    const attempt = this.running
    const { redoes, expands = NONE, steering } = attempt ?? {}
    const turn = { number, startSeq, redoes, expands, steering, endSeq: Infinity }
    if (!attempt) return turn
    attempt.turn = turn
    if (!redoes) attempt.target.turn = turn
    return turn
  }

  noteNotice(): void {
    if (this.running) this.running.woken = true
  }

  end(): Attempt | undefined {
    const attempt = this.running
    this.running = undefined
    return attempt
  }
}

const NONE = [] as const

export const hasText = ({ kind, stored }: LoggedMessage): boolean => kind === 'reply' && !isBlank(textOf(stored))

export function joinedText({ text, join, seams }: Continued, { id, stored }: LoggedMessage): string {
  const [more, seam] = [textOf(stored), seams?.[id]]
  return seam ? joinAt(text, more, seam) : (join === 'exact' ? joinExactly : joinAsReleased)(text, more)
}

/** Whether a continuation only repeats its reply. Under the earlier join, that stood twice. */
export const addsNothing = (continued: Continued, next: LoggedMessage): boolean =>
  continued.join === 'exact' &&
  blocksOf(next.stored, 'tool-call').length === 0 &&
  joinedText(continued, next).trim() === continued.text.trim()

/** Puts the reply that was continued in front of its continuation. */
export function join(continued: Continued, next: LoggedMessage): void {
  const { reply, text, reasoning } = continued
  const { stored } = next
  const both = joinedText(continued, next)
  const own = reasoningOf(stored)
  // After text, its own reasoning is about being asked to go on, so it stays only where a call needs some.
  const thought = isBlank(text)
    ? [reasoning, own].filter(Boolean).join('\n\n')
    : reasoning || (blocksOf(stored, 'tool-call').length > 0 ? own : '')
  next.message = resign({ ...stored, content: withReasoning(withText(stored.content, both), thought) })
  next.continues = reply
}
