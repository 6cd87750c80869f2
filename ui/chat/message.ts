import type { Draft } from '../shared/MessageEditor.tsx'
import { useSelect } from '../shared/use.ts'
import { cellPerStore, type Part, type Store } from '../store.ts'

interface Panels {
  editing: Part | null
  /** Each part keeps its typing until its editor is closed. */
  drafts: Partial<Record<Part, Draft>>
  comparing: boolean
}

const CLOSED: Panels = { editing: null, drafts: {}, comparing: false }

/** A reply's buttons and its text are in different rows, so what is open on a message is kept outside both. */
const panelsOf = cellPerStore<ReadonlyMap<number | undefined, Panels>>(new Map())

/** All that a row needs to know of its message. `seq` is undefined until the message is in the log. */
export function useMessage(store: Store, seq: number | undefined) {
  const cell = panelsOf(store)
  const panels = useSelect(cell, (all) => all.get(seq) ?? CLOSED)
  const change = useSelect(store, (snapshot) => snapshot.changes.get(seq ?? -1))
  const writable = useSelect(store, (snapshot) => snapshot.writable) && seq !== undefined
  function update(next: (now: Panels) => Partial<Panels>): void {
    const now = cell.getSnapshot().get(seq) ?? CLOSED
    cell.set(new Map(cell.getSnapshot()).set(seq, { ...now, ...next(now) }))
  }
  return {
    store,
    seq: seq ?? -1,
    change,
    writable,
    ...panels,
    edit: (part: Part) =>
      update(({ drafts }) => ({ editing: part, drafts: { ...drafts, [part]: drafts[part] ?? {} } })),
    closeEditor: (part: Part) => update(({ drafts }) => ({ editing: null, drafts: { ...drafts, [part]: undefined } })),
    compare: (comparing: boolean) => update(() => ({ comparing })),
    perform: (route: string, input?: object) => void store.perform(route, { seq, ...input }),
  }
}

export type Message = ReturnType<typeof useMessage>
