/**
 * The only place that decides what the conversation reads like:
 *
 *     visible path → expand stale summaries → add pinned messages → apply overlays → mend → signatures
 *
 * The request, the summariser, the meter, references and every view read these lines. A request also has the standing
 * note.
 */
import { blocksOf, isBlank, type Message, textBlock, textOf, withReasoning, writtenMessage } from '../log/message.ts'
import type { Line, LoggedMessage } from '../state/logged.ts'
import { isRemoved } from '../state/overlay.ts'
import type { Perspective } from '../state/perspective.ts'
import { askToContinue, askToRewrite } from './asks.ts'
import { ByEvent } from './by-event.ts'
import { withNote, withoutNote } from './note.ts'
import { inReadingOrder, ReadingOrder } from './order.ts'
import { quote } from './quote.ts'
import { Sendable } from './sendable.ts'

export class Composition {
  readonly view: Perspective
  readonly #sendable: Sendable
  readonly #order: ReadingOrder
  #byEvent: ByEvent | undefined

  /** `opened` are summaries to expand although they hold. */
  constructor(view: Perspective, opened?: readonly LoggedMessage[]) {
    this.view = view
    this.#sendable = new Sendable(view)
    this.#order = new ReadingOrder(
      view,
      {
        add: (logged, untouched) => (untouched && this.#sendable.addAsLogged(logged)) || this.#add(logged),
        differsUntil: (seq) => this.#sendable.prefix.differsUntil(seq),
      },
      opened,
    )
    this.extend()
  }

  get lines(): readonly Line[] {
    return this.#sendable.lines
  }

  /** The lines of a request. */
  get sent(): readonly Line[] {
    return withNote(this.view, this.lines)
  }

  /** The message of each line of a request. */
  get messages(): readonly Message[] {
    const { sent } = this
    return sent === this.lines ? this.#sendable.messages : sent.map(({ message }) => message)
  }

  /** The stale summaries, whose messages are among the lines instead. */
  get expanded(): readonly LoggedMessage[] {
    return this.#order.expanded
  }

  /** Takes in what has been appended to the surface. */
  extend(): void {
    this.#order.extend()
  }

  /** A fresh list of the messages, closed with a placeholder prompt where the model is about to be asked. */
  request(): Message[] {
    const filler = this.view.state.turns.awaitsReply && this.#sendable.filler()
    return filler ? withNote(this.view, [...this.lines, filler]).map(({ message }) => message) : this.messages.slice()
  }

  /** What the surface event at `seq` stands for. */
  messageAt(seq: number): Message | undefined {
    const { order } = this.view.state.surface
    if (!this.#byEvent?.holdsFor(order)) this.#byEvent = new ByEvent()
    const message = this.#byEvent.at(seq, this.lines, order)
    return message && withoutNote(this.view, seq, message)
  }

  #add(logged: LoggedMessage): void {
    this.#sendable.add(logged)
    if (logged.isNotice) this.#steer(logged)
    if (logged.kind === 'summary') this.#repeatPinned(logged)
  }

  /** A pinned message follows the summary that covers it. A call or a result cannot stand alone, so those are quoted. */
  #repeatPinned(summary: LoggedMessage): void {
    const { view } = this
    const pinned = view.pinned().filter((logged) => view.spans(summary, logged))
    for (const logged of inReadingOrder(view, pinned)) {
      if (isRemoved(view.layerOf(logged)) || view.isOrphan(logged)) continue
      const read = view.read(logged)
      const alone = logged.kind !== 'result' && blocksOf(read, 'tool-call').length === 0
      const role = alone && read.role === 'assistant' ? 'assistant' : 'user'
      const message = writtenMessage(logged.id, role, alone ? withReasoning(read.content, '') : quote([read]))
      const line = { id: logged.id, message, anchor: logged, place: summary.place, sources: [logged] }
      this.#sendable.addLine(line, undefined, true)
    }
  }

  /** The notice that woke the running attempt is where the model is told what that attempt alone is to know. */
  #steer(notice: LoggedMessage): void {
    const { view } = this
    const { attempt } = view
    if (!attempt || notice.turn.steering !== attempt.steering) return
    const say = (id: string, role: 'user' | 'assistant', text: string | undefined, sources: LoggedMessage[]): void => {
      if (!text || isBlank(text)) return
      const message = writtenMessage(id, role, [textBlock(text)])
      this.#sendable.addLine({ id, message, anchor: notice, place: notice.place, sources })
    }
    const { ask, target, continues, steering } = attempt
    const instruction = view.state.sideEdits.instructionOf(steering)
    if (continues) {
      const { text, reasoning, quotesReasoning } = continues
      say(target.id, 'assistant', text, [target])
      const thinking = quotesReasoning ? reasoning : undefined
      say(notice.id, 'user', askToContinue({ text, thinking, instruction }), [])
    } else if (instruction && 'showsReply' in ask && ask.showsReply && !isRemoved(view.layerOf(target))) {
      say(target.id, 'assistant', textOf(view.read(target)), [target])
      say(notice.id, 'user', askToRewrite(instruction), [])
    } else say(notice.id, 'user', instruction, [])
  }
}
