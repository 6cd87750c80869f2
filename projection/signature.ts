/**
 * DSH's pi-ai adapter keeps a provider's signatures in `source.replayState`, aligned with the message's blocks by
 * index. Anthropic binds a thinking block to its own text and to all that precedes it, and refuses a mismatch. Without
 * its signature, pi-ai sends reasoning as reply text. So signature and reasoning go together, or stay together.
 */
import { z } from 'zod'
import type { Item } from './item.ts'
import type { Message } from './message.ts'
import type { Outlook } from './outlook.ts'
import { sameOverlay, withReasoning } from './overlay.ts'

/** On this API the "signature" is only the name of the field that carries the reasoning. */
const unsignedState = z.looseObject({
  response: z.looseObject({ api: z.literal('openai-completions') }),
  blocks: z.array(z.looseObject({ type: z.string() })),
})

/** A replay state of an unknown shape counts as signed: dropping it is the safe choice. */
export function isSigned({ source }: Message): boolean {
  const state = source.replayState as { response?: { api?: unknown } } | null | undefined
  return state !== undefined && state?.response?.api !== 'openai-completions'
}

export function unsign(message: Message): Message {
  const { replayState: _, ...source } = message.source
  return { ...message, source, content: withReasoning(message.content, '') }
}

/** Lines the replay state of an unsigned message up with its new blocks. pi-ai discards one that does not line up. */
export function realign(original: Message, changed: Message): Message {
  if (changed.source.replayState === undefined) return changed
  const state = unsignedState.safeParse(changed.source.replayState).data
  if (!state) return changed
  const reasoning = state.blocks.find(({ type }) => type === 'reasoning')
  const blocks = changed.content.map(
    (block) =>
      state.blocks[original.content.indexOf(block)] ??
      (block.type === 'reasoning'
        ? (reasoning ?? { type: block.type, thinkingSignature: 'reasoning_content' })
        : { type: block.type }),
  )
  return { ...changed, source: { ...changed.source, replayState: { ...state, blocks } } }
}

/** Tells whether operations have changed what precedes a reply since its request was built. */
export class Prefix {
  readonly #outlook: Outlook
  #changes: { item: Item; seq: number }[] | undefined
  #changedUntil = -1

  constructor(outlook: Outlook) {
    this.#outlook = outlook
  }

  /** Something was left out here that every request before `seq` still held. */
  omit(seq: number): void {
    this.#changedUntil = Math.max(this.#changedUntil, seq)
  }

  /** A reply's ancestors never change, so only overlays, and summaries that a regenerate expanded, can differ. */
  holdsFor(reply: Item): boolean {
    if (reply.seq < this.#changedUntil) return false
    const expands = this.#outlook.expands.filter((summary) => summary.seq < reply.seq)
    if (expands.length !== reply.turn.expands.length || expands.some((one) => !reply.turn.expands.includes(one))) {
      return false
    }
    for (const { item, seq } of this.#newestFirst()) {
      if (seq < reply.from) return true
      if ((item.seq < reply.seq || item.covers) && !this.#heldDuring(item, reply)) return false
    }
    return true
  }

  /** A step builds its request again on each retry, so every overlay in force during the step counts. */
  #heldDuring(item: Item, reply: Item): boolean {
    const now = this.#outlook.overlayOf(item)
    const during = item.past?.filter(({ seq }) => seq >= reply.from && seq < reply.seq) ?? []
    return sameOverlay(item.overlayAt(reply.from), now) && during.every(({ overlay }) => sameOverlay(overlay, now))
  }

  #newestFirst(): { item: Item; seq: number }[] {
    this.#changes ??= this.#outlook.changed
      .filter((item) => this.#outlook.shows(item))
      .map((item) => ({ item, seq: item.past?.at(-1)?.seq ?? Infinity }))
      .sort((a, b) => b.seq - a.seq)
    return this.#changes
  }
}
