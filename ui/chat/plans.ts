/** Keeps the layout of a session's chat current, for the rows and for the observer that hides them. */

import { together } from '../core/cell.ts'
import { config } from '../core/config.ts'
import { cellPerStore, type Store } from '../core/store.ts'
import { useSelect } from '../core/use.ts'
import { MANY_TURNS, nearEndOf } from '../core/write.tsx'
import type { ChatNode } from '../dsh/nodes.ts'
import type { Chat, SessionView } from '../dsh/sessions.ts'
import { type Layout, layOut, type RowPlan } from './layout.ts'

export const layoutOf = cellPerStore<Layout>(new Map())

/** Without a layout a row is as DSH draws it. */
const PLAIN: RowPlan = { closes: true }

export const usePlan = (store: Store, { key }: ChatNode): RowPlan =>
  useSelect(layoutOf(store), (layout) => layout.get(key) ?? PLAIN)

export const nodesOf = (chat: Chat | undefined): ChatNode[] =>
  chat?.order.flatMap((key) => chat.nodes.get(key) ?? []) ?? []

const spelled = (plan: RowPlan | undefined) => JSON.stringify({ ...plan, cards: plan?.cards?.map(({ turn }) => turn) })

function nearEnd(nodes: readonly ChatNode[], layout: Layout): number {
  if (nodes.some(({ location: { turn } }) => turn && !turn.end)) return Number.POSITIVE_INFINITY
  const shown = nodes.filter(({ key, location }) => location.turn && !layout.get(key)?.hidden)
  const turns = [...Map.groupBy(shown, ({ location }) => location.turn?.turn).values()]
  return Math.min(...turns.slice(1 - MANY_TURNS).flatMap((rows) => rows[0]?.anchorSeq ?? []))
}

export function followLayout(store: Store, view: SessionView): () => void {
  const cell = layoutOf(store)
  let inputs: unknown[] = []

  function update(): void {
    const chat = view.chat()
    const snapshot = store.getSnapshot()
    const removedRows = config.getSnapshot()?.removedRows ?? 'line'
    const now = [chat?.order, chat?.timeline, snapshot.state, removedRows, view.hasOlder()]
    if (now.every((input, index) => input === inputs[index])) return
    inputs = now
    const nodes = nodesOf(chat)
    const layout = layOut(nodes, snapshot, removedRows, !view.hasOlder())
    // DSH's turns are the reader's only while all of the path is in its rows, and in their order.
    const isAsLogged = !snapshot.state?.order.length && snapshot.placed.size === 0
    nearEndOf(store).set(isAsLogged ? nearEnd(nodes, layout) : Number.POSITIVE_INFINITY)
    // A row whose plan is as before keeps the very object, and so does not render again.
    const before = cell.getSnapshot()
    const kept = (plan: RowPlan, old: RowPlan | undefined) => (old && spelled(plan) === spelled(old) ? old : plan)
    cell.set(new Map([...layout].map(([key, plan]) => [key, kept(plan, before.get(key))])))
  }

  update()
  return together(...[view, store, config].map((source) => source.subscribe(update)))
}
