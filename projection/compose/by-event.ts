/**
 * Compaction and the token meter read the history one surface event at a time, and take at most one message for each.
 * Where an event stands for several lines, as a stale summary does, they are quoted in one.
 */
import { type Message, writtenMessage } from '../log/message.ts'
import { replayRuleOf, unsign } from '../log/replay.ts'
import type { Line, LoggedMessage } from '../state/logged.ts'
import { lastPlace } from '../state/surface.ts'
import { quote } from './quote.ts'

interface Share {
  seq: number
  messages: Message[]
}

/** It only grows, as its lines do, so a step does not quote a whole expansion again. */
export class ByEvent {
  /** By seq. A Map takes several times as long to fill. */
  readonly #messages: Message[] = []
  /** The shares of the latest step and its results. Once a call is quoted its results must be, and the other way round. */
  #step: Share[] = []
  #event = 0
  #line = 0
  #quotedBefore = false
  /** The last event, if it stands in for one that is still to come. */
  #standsIn: LoggedMessage | undefined

  /** False once an event has come that lines which are read after the last one belong to. */
  holdsFor(surface: readonly LoggedMessage[]): boolean {
    return !this.#standsIn || this.#standsIn === surface.at(-1)
  }

  at(seq: number, lines: readonly Line[], surface: readonly LoggedMessage[]): Message | undefined {
    if (this.#line < lines.length) this.#extend(lines, surface)
    return this.#messages[seq]
  }

  #extend(lines: readonly Line[], surface: readonly LoggedMessage[]): void {
    for (; this.#line < lines.length; this.#line++) {
      const { place, message } = lines[this.#line] as Line
      while (this.#event < surface.length - 1 && lastPlace(surface[this.#event] as LoggedMessage) < place) this.#event++
      const event = surface[this.#event]
      if (event && lastPlace(event) < place) this.#standsIn = event
      const seq = event?.seq ?? -1
      const share = this.#step.at(-1)
      if (share?.seq === seq) {
        share.messages.push(message)
        continue
      }
      if (message.source.kind !== 'tool') {
        if (this.#publish()) this.#quotedBefore = true
        this.#step = []
      }
      this.#step.push({ seq, messages: [message] })
    }
    this.#publish()
  }

  /** Tells whether the step had to be quoted. */
  #publish(): boolean {
    const quoted = this.#step.some(({ messages }) => messages.length > 1)
    for (const { seq, messages } of this.#step) {
      const [first] = messages as [Message]
      const message = quoted ? writtenMessage(first.id, 'user', quote(messages)) : this.#alone(first)
      if (message) this.#messages[seq] = message
    }
    return quoted
  }

  /** Quoting changes the prefix that the later replies were signed over. */
  #alone(message: Message): Message | undefined {
    if (!this.#quotedBefore || replayRuleOf(message).binds !== 'prefix') return message
    const bare = unsign(message)
    return bare.content.length > 0 ? bare : undefined
  }
}
