/**
 * The one pass that keeps a history acceptable to providers. It mends only what operations have changed: a message
 * that none has touched goes out as the very object that DSH would send.
 */
import type { Item } from './item.ts'
import { blocksOf, bodyOf, isBlank, type Message, reasoningOf, takesTurn, userMessage, withBody } from './message.ts'
import type { Outlook } from './outlook.ts'
import { applyOverlay, isRemoved, withReasoning } from './overlay.ts'
import type { Overlay } from './record.ts'
import { isSigned, Prefix, realign, unsign } from './signature.ts'

export const DEFAULT_PLACEHOLDER = '.'

const FILLER = ':filler'

/** Whether a message is a placeholder prompt that this pass put in. */
export const isFiller = (message: Message): boolean => message.id.endsWith(FILLER)

export class Sendable {
  readonly messages: Message[] = []
  /** For each message, the item that it comes from, or that a placeholder prompt stands in for. */
  readonly items: Item[] = []
  readonly prefix: Prefix
  readonly #outlook: Outlook
  /** The tool calls that went with the latest step. */
  #lostCalls: readonly string[] | undefined
  /** Where the turn-taking of user and assistant may have been broken since the last message. */
  #gap: { item: Item; placeholder: string } | undefined

  constructor(outlook: Outlook) {
    this.#outlook = outlook
    this.prefix = new Prefix(outlook)
  }

  add(item: Item): void {
    const overlay = this.#outlook.overlayOf(item)
    const { kind, message } = item
    if (kind === 'reply') this.#lostCalls = overlay?.role && blocksOf(message, 'tool-call').map((call) => call.id)
    // Every provider refuses a result without its call, so a call that goes takes its results.
    if (kind === 'result' && this.#lostCalls?.includes(message.source.callId ?? '')) return
    // Context that was fetched for one prompt would give that prompt away.
    if (item.prompt && isRemoved(this.#outlook.overlayOf(item.prompt))) return
    const sent = overlay ? rewrite(item, overlay) : this.#untouched(item)
    if (overlay?.role === 'assistant' || !sent) this.#open(item, overlay)
    if (!sent) return
    if (this.#gap && takesTurn(sent)) {
      const filler = sent.role === 'assistant' && this.filler()
      if (filler) this.#push(this.#gap.item, filler)
      this.#gap = undefined
    }
    this.#push(item, sent)
    if (overlay?.role === 'assistant') this.#open(item, overlay)
  }

  /**
   * The placeholder prompt that has to come before the model speaks here, if any. Providers refuse a history that
   * starts with a reply or has two in a row, and read one that ends on a reply as text to continue.
   */
  filler(): Message | undefined {
    if (!this.#gap) return undefined
    const last = this.messages.findLast(takesTurn)
    if (last && last.role !== 'assistant') return undefined
    const id = `${this.#gap.item.id}:${this.messages.length}${FILLER}`
    return userMessage(id, [{ type: 'text', text: this.#gap.placeholder }])
  }

  #untouched(item: Item): Message | undefined {
    if (item.kind === 'silent') return undefined
    if (item.kind !== 'reply' || !isSigned(item.message) || this.prefix.holdsFor(item)) return item.message
    return nonEmpty(unsign(item.message))
  }

  #open(item: Item, overlay: Overlay | undefined): void {
    this.#gap ??= { item, placeholder: overlay?.placeholder ?? DEFAULT_PLACEHOLDER }
  }

  #push(item: Item, message: Message): void {
    this.items.push(item)
    this.messages.push(message)
  }
}

/** Providers refuse a blank text block, and a message with neither text, image nor call. */
function nonEmpty(message: Message): Message | undefined {
  const body = bodyOf(message).filter((block) => block.type !== 'text' || !isBlank(block.text))
  return body.some((block) => block.type !== 'reasoning') ? withBody(message, body) : undefined
}

const rewritten = new WeakMap<Overlay, { item: Item; message: Message | undefined }>()

/** What the model reads of a changed message. Remembered, because every operation rebuilds the whole history. */
function rewrite(item: Item, overlay: Overlay): Message | undefined {
  const known = rewritten.get(overlay)
  if (known?.item === item) return known.message
  const message = mend(item, overlay)
  rewritten.set(overlay, { item, message })
  return message
}

function mend({ kind, message: original }: Item, overlay: Overlay): Message | undefined {
  // A call without its result is refused too, so a deleted result stays, with the placeholder in it.
  if (overlay.state === 'deleted' && kind !== 'result') return undefined
  const changed = applyOverlay(original, overlay)
  const message = nonEmpty(changed) ?? applyOverlay(original, { ...overlay, reply: overlay.placeholder })
  if (isSigned(message)) return unsign(message)
  // DeepSeek refuses a step that calls tools and comes back without its `reasoning_content`.
  const needsReasoning = blocksOf(message, 'tool-call').length > 0 && reasoningOf(original) && !reasoningOf(message)
  return realign(
    original,
    needsReasoning ? withBody(message, withReasoning(message.content, overlay.placeholder)) : message,
  )
}
