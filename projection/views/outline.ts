/**
 * How the visible conversation differs from what DSH counts and lists from the raw log. It is told as differences, since
 * those still hold when the conversation grows.
 */
import type { Composition } from '../compose/composition.ts'
import { type Message, textOf } from '../log/message.ts'
import { type LoggedMessage, originOf, type Turn } from '../state/logged.ts'
import { isRemoved } from '../state/overlay.ts'
import { preview } from './excerpt.ts'
import { merged, type Range } from './hidden.ts'

export interface Outline {
  /** The numbers of the turns that do not count: those that are hidden, and attempts, which go with what they redo. */
  dropped: Range[]
  /** The turns that no longer read as they were logged. */
  previews: { turn: number; prompt: string; response: string }[]
  /** What the log has more of than the visible conversation. */
  surplus: { turns: number; steps: number; tokens: number }
  /** The tokens of the next request, while DSH still goes by the provider's count of one from before an operation. */
  request?: number | undefined
}

/** As in DSH's turn rail. */
const PROMPT_LENGTH = 50
const RESPONSE_LENGTH = 120

export function outlineOf(
  composition: Composition,
  price: (messages: readonly Message[]) => number,
  request: () => number,
): Outline {
  const { view } = composition
  const { messages, turns, surface, records } = view.state
  const spoken = messages.all.filter(
    ({ kind, inTimeline, inserted }) => inTimeline && !inserted && (kind === 'prompt' || kind === 'reply'),
  )
  const exchanges = Map.groupBy(spoken, ({ turn }) => originOf(turn))
  const counts = (logged: LoggedMessage): boolean => view.shows(logged) && view.layerOf(logged)?.state !== 'deleted'
  const isDropped = (turn: Turn): boolean => turn.redoes !== undefined || exchanges.get(turn)?.some(counts) === false
  const textIn = (logged: LoggedMessage | undefined): string =>
    logged && counts(logged) && !isRemoved(view.layerOf(logged)) ? textOf(view.read(logged)) : ''

  const dropped = turns.all.filter(isDropped)
  const previews = turns.all.flatMap((turn) => {
    const own = exchanges.get(turn) ?? []
    const differs = (logged: LoggedMessage): unknown =>
      logged.turn !== turn || logged.written || !view.shows(logged) || view.layerOf(logged)
    if (isDropped(turn) || !own.some(differs)) return []
    return {
      turn: turn.number,
      prompt: preview(textIn(own.find((one) => one.kind === 'prompt' && view.shows(one))), PROMPT_LENGTH),
      response: preview(textIn(own.findLast((one) => one.kind === 'reply' && textIn(one))), RESPONSE_LENGTH),
    }
  })

  // A request that failed is a step too, and logs no reply.
  const failed = turns.breakdowns.filter(({ turn, error }) => error && isDropped(turn))
  const steps =
    spoken.filter((logged) => logged.kind === 'reply' && logged.isLogged && !counts(logged)).length + failed.length
  const raw = surface.order.filter(({ stored }) => stored.content.length > 0).map(({ stored }) => stored)
  const tokens = price(raw) - price(composition.messages)
  const outdated = (records.applied.at(-1)?.seq ?? -1) > (turns.lastReply?.from ?? Infinity)
  return {
    dropped: merged(dropped.map(({ number }) => [number, number + 1])),
    previews,
    surplus: { turns: dropped.filter(({ endSeq }) => endSeq < Infinity).length, steps, tokens },
    request: outdated ? request() : undefined,
  }
}
