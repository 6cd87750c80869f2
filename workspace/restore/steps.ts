/**
 * The steps from the files as they are to a place in a conversation. The journal knows which changes are on disk, so a
 * step is due for each change that is on disk and not wanted, or wanted and not on disk. Not every such change is
 * offered: only those of the calls that the move crosses, and those that a restore has moved since the last turn.
 */
import { reversed, unknown } from '../content.ts'
import type { GitEvent } from '../git/events.ts'
import type { FileChange, Gap } from '../store/journal.ts'
import { type Effect, effectsOf, inverseOf, type Manifest, type Rewrite } from '../store/manifests.ts'
import type { Store } from '../store/store.ts'
import { lastForms } from './last-forms.ts'
import { disorderOf, type WayBack } from './order.ts'

/** A call that may have written. The journal should know of one that is `expected`, and of the path that one named. */
export interface CrossedCall {
  call: string
  expected: boolean
  path?: string | undefined
}

/** Where the files are to go. */
export interface Destination {
  /** The calls whose changes belong there. */
  wanted: string[]
  /** The calls between there and the place where the last turn ended. */
  crossed: CrossedCall[]
  /** Later calls of other branches. Their changes that are on disk were kept when the user went on. */
  kept: string[]
  /** The manifests of the restores since the last turn. */
  recent: string[]
  /**
   * For an undo: the restores to reverse, newest first. Of the other changes, only those made since the oldest of them
   * move. They follow `wanted` if `follow` is set, and are otherwise taken out, so that the files are as they were.
   * `tools` is given for a run: what its tools have on disk stays, or goes whenever it was made.
   */
  reverse?: { manifests: readonly string[]; follow: boolean; tools?: 'stay' | 'go' | undefined } | undefined
  /** The crossed calls are brought from another branch. Their changes are made whatever the journal says of the disk. */
  isBrought?: boolean | undefined
  /** The manifest of an undo that may have missed something, if nothing has moved the conversation since. */
  unfinished?: string | undefined
}

export interface Step extends Rewrite {
  command?: string | undefined
  /** The key of the call that made the change. */
  call?: string
  /** It is set apart, and taken only when asked for. */
  apart?: 'unsure' | 'kept' | undefined
  /** Why taking it could destroy the last form of something. */
  risk?: 'moved-in' | 'unstashed' | 'last-form' | 'replaced' | undefined
  /** Its call gave a file this name. */
  isRenamed?: boolean
  /** It takes back a restore. */
  isReversal?: boolean
}

export interface Itinerary {
  /** In the order in which they apply. */
  steps: Step[]
  gaps: Gap[]
  /** What the calls that are left did in `.git`. */
  git: GitEvent[]
  dormant: Rewrite[]
}

const inverse = <R extends Rewrite>(rewrite: R): R => ({
  ...reversed(rewrite),
  effects: rewrite.effects.map(inverseOf),
})

function stepOf(change: FileChange, isKept: boolean): Step {
  const { id, path, before, after, source, checkout, command, call, unsure } = change
  const effect: Effect = isKept ? [id, false, true] : [id, false]
  return {
    path,
    before: after,
    after: before,
    source,
    checkout,
    command,
    call,
    effects: [effect],
    apart: isKept ? 'kept' : unsure ? 'unsure' : undefined,
  }
}

const reversalAt = (time: number, rewrite: Rewrite): [number, Step] => [time, { ...rewrite, isReversal: true }]

/** The steps of one path, by its way back. That moves its changes all together, but for those that were kept. */
function retracing(steps: readonly Step[], way: WayBack | undefined): readonly Step[] {
  const { own = [], kept = [] } = Object.groupBy(steps, ({ apart }) => (apart === 'kept' ? 'kept' : 'own'))
  const lead = own.find(({ apart }) => apart) ?? own.at(-1)
  if (!way || !lead || own.some(({ isReversal }) => isReversal)) return steps
  const risk = own.find(({ risk }) => risk)?.risk ?? (way.overwrites ? 'replaced' : undefined)
  const effects = effectsOf(own)
  return [...way.transitions.map((one, at) => ({ ...lead, ...one, risk, effects: at === 0 ? effects : [] })), ...kept]
}

/** Takes out `out`, newest first, with the reversals in their places among them, and then puts back `back`. */
function ordered(
  store: Store,
  out: FileChange[],
  back: FileChange[],
  reversals: [time: number, Step][],
  kept: ReadonlySet<number>,
  git: GitEvent[],
): Step[] {
  const risks = lastForms(out, store.contents)
  const hasLostStash = git.some(({ kind }) => kind === 'stash-dropped')
  const takeOut = (change: FileChange): Step => {
    const isUnstashed = change.doubt === 'unstashed' && (hasLostStash || kept.has(change.id))
    return {
      ...stepOf(change, kept.has(change.id)),
      isRenamed: change.doubt === 'renamed',
      risk: risks.get(change.id) ?? (isUnstashed ? 'unstashed' : undefined),
    }
  }
  const backwards: [number, Step][] = [
    ...reversals,
    ...out.map((change): [number, Step] => [change.id, takeOut(change)]),
  ]
  const putBack = (change: FileChange): Step => inverse(stepOf(change, false))
  return [...backwards.sort(([a], [b]) => b - a).map(([, step]) => step), ...back.map(putBack)]
}

export function gapsOf(calls: readonly CrossedCall[], runs: readonly { call: string; gap: Gap | null }[]): Gap[] {
  const seen = new Set(runs.map(({ call }) => call))
  const gaps = new Set(runs.flatMap(({ gap }) => gap ?? []))
  if (calls.some(({ call, expected }) => expected && !seen.has(call))) gaps.add('uncaptured')
  return [...gaps]
}

/** A stash that the same calls made and dropped has left no trace. */
function gitEventsOf(runs: readonly { git: GitEvent[] }[]): GitEvent[] {
  const events = runs.flatMap(({ git }) => git)
  const ofStashes = events.filter(({ kind }) => kind.startsWith('stash'))
  const stashes = Map.groupBy(ofStashes, ({ name }) => name)
  return events.filter(({ kind, name }) => !kind.startsWith('stash') || stashes.get(name)?.length === 1)
}

function undoing(
  store: Store,
  destination: Destination,
  { manifests, follow, tools }: NonNullable<Destination['reverse']>,
): Itinerary {
  const undone = manifests.flatMap((hash) => store.manifests.byHash(hash) ?? [])
  if (undone.length < manifests.length) return { steps: [], gaps: ['lost-restore'], git: [], dormant: [] }
  const { wanted, kept, crossed } = destination
  const stays = new Set(follow ? wanted : [])
  const since = undone.at(-1)?.lastChange ?? 0
  // A redo's restore is newer than the changes that the undo before it left on disk. They were made on top of it all the same.
  const left = store.journal
    .changesOf(tools === 'go' ? crossed.map(({ call }) => call) : [])
    .filter(({ id, call, onDisk }) => id <= since && onDisk && !stays.has(call))
  const reversals = undone.flatMap(({ rewrites, dormant = [], lastChange }: Manifest) =>
    [...dormant, ...rewrites]
      .reverse()
      .map((rewrite) => reversalAt(left.length > 0 ? 0 : lastChange + 0.5, inverse(rewrite))),
  )
  const reverted = new Map(reversals.flatMap(([, { effects }]) => effects.map(([id, onDisk]) => [id, onDisk] as const)))
  const later = store.journal.changesOf([...wanted, ...kept, ...crossed.map(({ call }) => call)], since)
  const due = [...left, ...later].filter(
    ({ id, call, onDisk }) => (reverted.get(id) ?? onDisk) !== stays.has(call) && !(tools === 'stay' && onDisk),
  )
  const [out, back] = [due.filter(({ call }) => !stays.has(call)), due.filter(({ call }) => stays.has(call))]
  const runs = store.journal.runsOf(
    [...new Set([...out, ...(follow ? crossed : [])].map(({ call }) => call))].filter((call) => !stays.has(call)),
  )
  const git = gitEventsOf(runs)
  return {
    steps: ordered(store, out, back, reversals, new Set(), git),
    gaps: gapsOf([], runs),
    git,
    dormant: undone.flatMap(({ missed = [] }) => missed.toReversed().map(inverse)),
  }
}

/** What an undo has missed, and no later restore has made up for. */
function missedBy({ manifests, journal }: Store, hash: string | undefined): Rewrite[] {
  const missed = (hash === undefined ? undefined : manifests.byHash(hash)?.missed) ?? []
  const changes = journal.changesById(missed.flatMap(({ effects }) => effects.map(([id]) => id)))
  const isOnDisk = new Map(changes.map(({ id, onDisk }) => [id, onDisk]))
  // A path's rewrites go together: one may only take back what another brings.
  return [...Map.groupBy(missed, ({ path }) => path).values()].flatMap((rewrites) => {
    const isMadeUp = effectsOf(rewrites).every(([id, onDisk]) => isOnDisk.get(id) === onDisk)
    return isMadeUp && rewrites.every(({ effects }) => effects.length > 0) ? [] : rewrites
  })
}

export function itineraryOf(store: Store, destination: Destination): Itinerary {
  if (destination.reverse) return undoing(store, destination, destination.reverse)
  const { journal } = store
  const wanted = new Set(destination.wanted)
  const crossed = destination.crossed.map(({ call }) => call)
  const missed = missedBy(store, destination.unfinished)
  const covered = new Set(missed.flatMap(({ effects }) => effects.map(([id]) => id)))
  const offered = new Map(
    [...journal.changesOf(crossed), ...journal.changesMovedBy(destination.recent)].map((change) => [change.id, change]),
  )
  const kept = journal.changesOf(destination.kept).filter(({ id, onDisk }) => onDisk && !offered.has(id))
  const due = [...offered.values(), ...kept]
    .filter(({ id, call, onDisk }) => (destination.isBrought || onDisk !== wanted.has(call)) && !covered.has(id))
    .sort((a, b) => a.id - b.id)
  const runs = journal.runsOf(crossed)
  const git = gitEventsOf(runs.filter(({ call }) => !wanted.has(call)))
  const { out = [], back = [] } = Object.groupBy(due, ({ call }) => (wanted.has(call) ? 'back' : 'out'))
  const keptIds = new Set(kept.map(({ id }) => id))
  const reversals = missed.map((rewrite) => reversalAt(0, rewrite))
  const disorder = disorderOf(store, { due, kept: keptIds, wanted, isBrought: destination.isBrought })
  const byPath = Map.groupBy(ordered(store, out, back, reversals, keptIds, git), ({ path }) => path)
  const steps = [...byPath].flatMap(([path, own]) =>
    disorder.has(path) ? retracing(own, disorder.get(path)).map((step) => ({ ...step, isOutOfOrder: true })) : own,
  )

  const complete = new Set(runs.filter(({ gap }) => gap === null).map(({ call }) => call))
  const lost = unknown('uncaptured')
  // A path that a call named, and that the journal lacks, gets a step that nothing can take.
  const uncaptured = destination.crossed.flatMap(({ call, path }): Step[] =>
    path === undefined || complete.has(call) ? [] : [{ path, before: lost, after: lost, source: 'tool', effects: [] }],
  )
  return { steps: [...uncaptured, ...steps], gaps: gapsOf(destination.crossed, runs), git, dormant: [] }
}
