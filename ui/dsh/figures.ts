/**
 * The turn rail, the footer and the context meter are drawn from projections of the raw log, and have no slot. They
 * get those through hooks among their props, and these are the same hooks, corrected by the host's outline.
 */

import type { State } from '../../api/contract.ts'
import { perOwner } from './per-owner.ts'
import { inRanges } from './ranges.ts'
import type { SelectorHook } from './types.ts'

interface RailMark {
  turn: number
  prompt: string
  response: string
}

export interface FigureProps {
  sessionId?: string
  useProjection?(key: string, ...rest: unknown[]): unknown
  useChat?: SelectorHook<{ order: readonly string[]; navigation?: { items(): readonly RailMark[] } }>
}

interface Counts {
  turns: number
  steps: number
  messageTokens: number
}

/** A turn that the state does not know yet has just begun. */
function positionOf({ positions, turnCount }: State, turn: number): number {
  const run = positions.find((run) => run.turn <= turn && turn < run.turn + run.count)
  return run ? run.position + turn - run.turn : turnCount + 1
}

const loggedTurns = new WeakMap<HTMLElement, string>()

/** The rail lights the mark whose number the row in sight carries. Without a state, a row gets DSH's number back. */
export function renumber(row: HTMLElement, state: State | null): void {
  const logged = loggedTurns.get(row) ?? row.dataset.chatTurn
  if (logged === undefined) return
  loggedTurns.set(row, logged)
  const isHidden = row.dataset.retcon === 'hidden'
  const number = !state?.outline ? logged : isHidden ? 'none' : String(positionOf(state, Number(logged)))
  if (number !== row.dataset.chatTurn) row.dataset.chatTurn = number
}

export function correctedHooks({ useProjection, useChat }: FigureProps, state: State | null): FigureProps {
  const outline = state?.outline
  if (!outline || !useProjection) return {}
  const { dropped, surplus, request } = outline
  const previews = new Map(outline.previews.map((preview) => [preview.turn, preview]))
  // DSH compares values by identity, so each is corrected once.
  const rail = perOwner((marks: readonly RailMark[]) =>
    marks
      .filter(({ turn }) => !inRanges(dropped, turn))
      .map((mark) => ({ ...mark, ...previews.get(mark.turn), turn: positionOf(state, mark.turn) }))
      .sort((a, b) => a.turn - b.turn),
  )
  // DSH looks for the mark to light only when the list of rows is a new one, and a state can number the same rows anew.
  const renewed = perOwner((order: readonly string[]) => [...order])
  const less = (count: number, by: number) => Math.max(0, count - by)
  const corrections: Record<string, (value: never) => object> = {
    turnOutline: rail,
    sessionStats: perOwner((stats: Counts) => ({
      ...stats,
      turns: less(stats.turns, surplus.turns),
      steps: less(stats.steps, surplus.steps),
    })),
    contextPressure: perOwner((pressure: object) => (request ? { ...pressure, projectedTokens: request } : pressure)),
    contextBreakdown: perOwner((parts: Counts) => ({
      ...parts,
      messageTokens: less(parts.messageTokens, surplus.tokens),
    })),
  }
  return {
    useProjection(key, ...rest) {
      const value = useProjection(key, ...rest)
      return (value && rest.length === 0 && corrections[key]?.(value as never)) || value
    },
    useChat:
      useChat &&
      ((select) =>
        useChat((chat) => {
          const { navigation } = chat
          const value = navigation && { items: () => rail(navigation.items()) }
          // This runs for each streamed chunk, so nothing else of the chat is read.
          return select(Object.create(chat, { navigation: { value }, order: { get: () => renewed(chat.order) } }))
        })),
  }
}
