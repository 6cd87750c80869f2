/**
 * Tells a conversation to the workspace, which knows only calls and restores. Files are taken to be where the last turn
 * ended, but for what restores have done since; so what may differ is what lies between there and the target.
 */
import {
  type AppliedRecord,
  diverge,
  type LoggedMessage,
  type Node,
  type SessionState,
} from '../../projection/index.ts'
import type { Destination } from '../../workspace/restore/steps.ts'
import { type Call, callKeysOf, callKeysTo, callsOf, crossed } from './calls.ts'

/** Where the files are to go. */
export interface FileTarget {
  node: Node
  /** Messages off the path to `node` whose changes stay. */
  keeps?: readonly LoggedMessage[] | undefined
  reverse?: Destination['reverse']
  /** Nobody could be told beforehand, so no background work is stopped for it. */
  isUnasked?: boolean
  /** For a turn that is taken out or brought over: its changes move, and no others. */
  only?: { left: LoggedMessage[]; entered: LoggedMessage[] }
}

interface Crossing {
  left: Call[]
  entered: Call[]
  /** The target is another place than the last turn's. */
  hasMoved: boolean
  /** The records since the last turn, oldest first. */
  recent: AppliedRecord[]
}

/** An attempt that came to nothing kept no files: its changes only add to those that were there. */
const isStray = (logged: LoggedMessage): boolean => logged.turn.ending === 'abandoned'

/** Where the head stood after a message, with the later turns if its attempt kept them. */
function placeAfter({ attempts, timeline }: SessionState, logged: LoggedMessage | undefined): Node {
  const landed = attempts.all.findLast(({ turn }) => turn === logged?.turn)?.landed
  return landed ?? (logged && timeline.ownNode(logged)) ?? timeline.root
}

function crossingTo(state: SessionState, { node, keeps, only }: FileTarget): Crossing {
  if (only) return { left: callsOf(only.left), entered: callsOf(only.entered), hasMoved: false, recent: [] }
  const [{ all }, { applied }] = [state.messages, state.records]
  const at = all.findLastIndex((logged) => logged.isLogged && !isStray(logged))
  const { left, entered } = diverge(placeAfter(state, all[at]), node)
  const staying = new Set(keeps)
  return {
    left: callsOf([...left, ...all.slice(at + 1).filter(isStray)].filter((logged) => !staying.has(logged))),
    entered: callsOf(entered),
    hasMoved: left.length > 0,
    recent: applied.slice(applied.findLastIndex(({ seq }) => seq < (all[at]?.seq ?? -1)) + 1),
  }
}

/** The calls of other branches that were made after the target's own last one. */
function laterCalls({ messages, timeline }: SessionState, { node, keeps }: FileTarget): Call[] {
  const staying = new Set(keeps)
  const isWanted = (logged: LoggedMessage): boolean =>
    callsOf([logged]).length > 0 && (staying.has(logged) || timeline.holdsAt(node, logged))
  return callsOf(messages.all.slice(messages.all.findLastIndex(isWanted) + 1))
}

const manifestsOf = (records: readonly AppliedRecord[]): string[] => records.flatMap(({ files }) => files ?? [])

/** False when the log alone shows that the files are where they are to go. */
export function mayDiffer(state: SessionState, target: FileTarget): boolean {
  const { left, entered, hasMoved, recent } = crossingTo(state, target)
  const isCrossed = left.length + entered.length + manifestsOf(recent).length > 0
  return target.reverse !== undefined || isCrossed || (hasMoved && laterCalls(state, target).length > 0)
}

/** The provider's ids of the calls whose background work must not outlive the restore. */
export function callsLeft(state: SessionState, target: FileTarget): Set<string> {
  if (target.isUnasked || target.reverse?.follow === false) return new Set()
  const { left, entered } = crossingTo(state, target)
  // A reworded result stands for the same call.
  const staying = new Set(entered.map(({ key }) => key))
  return new Set(left.flatMap(({ key, id }) => (staying.has(key) ? [] : [id])))
}

/** Whether a turn was taken out or brought over since the model last read the conversation. */
export const isRearranged = (state: SessionState): boolean =>
  crossingTo(state, { node: state.timeline.head }).recent.some(
    ({ operation: { op } }) => op === 'drop' || op === 'pick',
  )

const TAKING_BACK: readonly string[] = ['undo', 'redo', 'cancel']

export function destinationOf(state: SessionState, target: FileTarget, folder: string): Destination {
  const { node, keeps = [], reverse } = target
  const { left, entered, hasMoved, recent } = crossingTo(state, target)
  const others = reverse ? callsOf(state.messages.all) : hasMoved ? laterCalls(state, target) : []
  const undone = recent.findLast(({ operation, files }) => files && TAKING_BACK.includes(operation.op))
  const { head, moves } = state.timeline
  const isAsUndoLeftIt = undone && node === head && (moves.at(-1)?.seq ?? -1) <= undone.seq
  return {
    wanted: [...callKeysTo(node), ...callKeysOf(keeps)],
    crossed: [...left, ...entered].map((call) => crossed(call, folder)),
    kept: others.map(({ key }) => key),
    recent: manifestsOf(recent),
    reverse,
    isBrought: target.only !== undefined && entered.length > 0,
    unfinished: isAsUndoLeftIt ? undone.files : undefined,
  }
}
