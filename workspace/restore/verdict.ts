import type { Content, Source, Unknown } from '../content.ts'
import type { Rewrite } from '../store/manifests.ts'
import type { LineCounts, MergeFailure } from '../text/lines.ts'
import type { Step } from './steps.ts'

export type Conflict = MergeFailure | 'read-only' | 'branch' | NonNullable<Step['risk'] | Step['apart']>

/** Why a path is left alone. The last three are found out while writing. */
export type Hindrance = Conflict | Unknown['why'] | 'changed' | 'unwritable' | 'no-room'

/** One row of the list. A path has two when some of its changes are restored and others are set apart. */
export interface Verdict extends LineCounts {
  path: string
  action: 'modify' | 'create' | 'delete'
  status: 'clean' | 'merged' | 'conflict' | 'unavailable'
  source: Source
  /** During which a change was seen. */
  command?: string
  /** The key of the call that ran it. */
  call?: string
  /** It may be someone else's work, and nothing else is in its way. */
  unsure?: true
  /** It belongs to a branch whose files were kept. */
  kept?: true
  why?: Hindrance
  /** The system's code for `unwritable`. */
  code?: string
}

export interface Choice {
  paths?: readonly string[] | undefined
  overwrite?: readonly string[] | undefined
  /** Takes every unsure row. */
  unsure?: boolean | undefined
}

export interface Decision {
  path: string
  /** Undefined when the path is left alone. Its two sides are the same when the path is as wanted already. */
  rewrite: Rewrite | undefined
  verdicts: Verdict[]
  /** What it replaces may be someone's work, and nowhere else. */
  replacesLastCopy?: boolean
  /** The steps that are not taken, or that are passed over because they do not merge. */
  stuck?: readonly Step[]
}

/** A rewrite passes on what its steps say of their order. */
export const orderOf = (steps: readonly Step[]): Pick<Rewrite, 'isOutOfOrder'> =>
  steps.some(({ isOutOfOrder }) => isOutOfOrder) ? { isOutOfOrder: true } : {}

/** The start of a row. */
export function rowOf(steps: readonly Step[], from: Content, to: Content, status: Verdict['status']): Verdict {
  const [{ path, before }] = steps as [Step]
  const isNew = (from.kind === 'unknown' ? before : from).kind === 'absent'
  const { command, call } =
    steps.find(({ apart, command }) => apart && command) ?? steps.find(({ command }) => command) ?? {}
  return {
    path,
    action: to.kind === 'absent' ? 'delete' : isNew ? 'create' : 'modify',
    status,
    source: steps.some(({ source }) => source === 'shell') ? 'shell' : 'tool',
    added: 0,
    removed: 0,
    ...(command !== undefined && { command, call }),
  }
}

/**
 * A path's steps are taken in layers: those that are sure, then also the unsure, then also the kept. Returns the steps
 * that `choice` takes by itself, and the next layer if there is one.
 */
export function layersOf(
  steps: readonly Step[],
  choice: Choice,
): { taken: Step[]; next?: { apart: 'unsure' | 'kept'; steps: Step[] } } {
  const taken = steps.filter(({ apart }) => !apart || (apart === 'unsure' && choice.unsure))
  const unkept = steps.filter(({ apart }) => apart !== 'kept')
  if (unkept.length > taken.length) return { taken, next: { apart: 'unsure', steps: unkept } }
  return steps.length > taken.length ? { taken, next: { apart: 'kept', steps: [...steps] } } : { taken }
}
