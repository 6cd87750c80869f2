/**
 * The last stages of composing: overlays, and the one pass that keeps a history acceptable to providers. It mends only
 * what operations have changed: a message that none has touched goes out as the very object that DSH would send.
 */
import { isBlank, type Message, takesTurn, textBlock, withContent, writtenMessage } from '../log/message.ts'
import { sendableAs, unsign } from '../log/replay.ts'
import type { Line, LoggedMessage } from '../state/logged.ts'
import { applyLayer, DEFAULT_PLACEHOLDER, type Layer } from '../state/overlay.ts'
import type { Perspective } from '../state/perspective.ts'
import { Prefix } from './signatures.ts'

export class Sendable {
  readonly lines: Line[] = []
  readonly messages: Message[] = []
  readonly prefix: Prefix
  /** Where the turn-taking of user and assistant may have been broken since the last message. */
  #gap: { anchor: LoggedMessage; placeholder: string } | undefined

  constructor(private readonly view: Perspective) {
    this.prefix = new Prefix(view)
  }

  /** Takes an untouched message as it is, unless its place or its signature needs looking at. */
  addAsLogged(logged: LoggedMessage): boolean {
    this.#checkTurn(logged)
    if (this.#gap || logged.kind === 'silent' || logged.replay.binds === 'prefix') return false
    this.lines.push(logged)
    this.messages.push(logged.message)
    return true
  }

  add(logged: LoggedMessage): void {
    const view = this.view
    if (view.isOrphan(logged)) return
    this.#checkTurn(logged)
    const layer = view.wordingOf(logged)
    const sent = view.copyOf(logged)
    const message = layer ? rewrite(sent, layer) : this.#untouched(sent)
    if (!message) this.#open(logged, layer)
    else if (!layer && message === logged.message && !view.isPlaced(logged)) this.#push(logged)
    else {
      const line = {
        id: logged.id,
        message,
        anchor: logged,
        place: view.placeOf(logged),
        sources: view.rangeOf(logged),
      }
      this.addLine(line, layer)
    }
  }

  /** A line that is not DSH's own. If it is a reply out of turn, it may need a prompt on either side. */
  addLine(line: Line, layer?: Layer, quoted = false): void {
    const inTurn = line.anchor.kind === 'reply' && !this.view.isPlaced(line.anchor) && !layer?.role && !quoted
    const breaks = line.message.role === 'assistant' && !inTurn
    if (breaks) this.#open(line.anchor, layer)
    this.#push(line)
    if (breaks) this.#open(line.anchor, layer)
  }

  /**
   * The placeholder prompt that has to come before the model speaks here, if any. Providers refuse a history that
   * starts with a reply or has two in a row, and read one that ends on a reply as text to continue.
   */
  filler(): Line | undefined {
    if (!this.#gap || this.#hasPrompt()) return undefined
    const { anchor, placeholder } = this.#gap
    const id = `${anchor.id}:${this.messages.length}:filler`
    const message = writtenMessage(id, 'user', [textBlock(placeholder)])
    return { id, message, anchor, place: this.view.placeOf(anchor), sources: [] }
  }

  #untouched(logged: LoggedMessage): Message | undefined {
    if (logged.kind === 'silent') return undefined
    const holds = logged.replay.binds !== 'prefix' || this.prefix.holdsFor(logged)
    return holds ? logged.message : nonEmpty(unsign(logged.message))
  }

  /** A reply that was kept or brought over may have come without its prompt. */
  #checkTurn(logged: LoggedMessage): void {
    const isMoved = logged.kind === 'reply' && this.view.moved.has(logged)
    if (isMoved && !this.#hasPrompt()) this.#open(logged, this.view.layerOf(logged))
  }

  /** Whether it is the model's turn to speak. */
  #hasPrompt(): boolean {
    const last = this.messages.findLast(takesTurn)
    return last !== undefined && last.role !== 'assistant'
  }

  #open(anchor: LoggedMessage, layer: Layer | undefined): void {
    this.#gap ??= { anchor, placeholder: layer?.placeholder ?? DEFAULT_PLACEHOLDER }
  }

  #push(line: Line): void {
    const { message } = line
    if (this.#gap && takesTurn(message)) {
      const filler = message.role === 'assistant' && this.filler()
      this.#gap = undefined
      if (filler) this.#push(filler)
    }
    this.lines.push(line)
    this.messages.push(message)
  }
}

/** Providers refuse a blank text block, and a message with neither text, image nor call. */
function nonEmpty(message: Message): Message | undefined {
  const body = message.content.filter((block) => block.type !== 'text' || !isBlank(block.text))
  return body.some((block) => block.type !== 'reasoning') ? withContent(message, body) : undefined
}

const rewritten = new WeakMap<Layer, { original: Message; message: Message | undefined }>()

/** What the model reads of a changed message. Remembered, because every operation composes the whole history anew. */
function rewrite(logged: LoggedMessage, layer: Layer): Message | undefined {
  const known = rewritten.get(layer)
  if (known?.original === logged.message) return known.message
  const message = mend(logged, layer)
  rewritten.set(layer, { original: logged.message, message })
  return message
}

function mend({ kind, message: original }: LoggedMessage, layer: Layer): Message | undefined {
  // A call without its result is refused too, so a deleted result stays, with the placeholder in it.
  if (layer.state === 'deleted' && kind !== 'result') return undefined
  const message = nonEmpty(applyLayer(original, layer)) ?? applyLayer(original, { ...layer, reply: layer.placeholder })
  return sendableAs(message, original, layer.placeholder)
}
