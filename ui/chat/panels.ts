/** What is open on each message. A reply's buttons and its text are in different rows, so it is kept outside both. */

import { Cell } from '../core/cell.ts'
import { keep, recall } from '../core/kept.ts'
import type { Part, Store } from '../core/store.ts'
import { perOwner } from '../dsh/per-owner.ts'

/** An editor of the text or the thinking, the form to insert or to steer, the diff, or a removed message's text. */
export type Panel = Part | 'insert' | 'steer' | 'diff' | 'removed'

/** By seq. */
type OpenPanels = Readonly<Record<number, readonly Panel[]>>

const keyOf = (store: Store) => `${store.sessionId} panels`

export const panelsOf = perOwner((store: Store) => new Cell<OpenPanels>(JSON.parse(recall(keyOf(store)) ?? '{}')))

/** What is typed in comes back after a reload. */
export function setPanel(store: Store, seq: number, panel: Panel, open: boolean): void {
  const cell = panelsOf(store)
  const others = (cell.getSnapshot()[seq] ?? []).filter((other) => other !== panel)
  cell.set({ ...cell.getSnapshot(), [seq]: open ? [...others, panel] : others })
  const typedIn = (panels: readonly Panel[]) => panels.filter((panel) => panel !== 'diff' && panel !== 'removed')
  const kept = Object.entries(cell.getSnapshot()).map(([seq, panels]) => [seq, typedIn(panels)])
  keep(keyOf(store), JSON.stringify(Object.fromEntries(kept)))
}
