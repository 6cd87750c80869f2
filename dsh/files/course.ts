/** Tells a conversation to the workspace, which knows only calls, turns and restores. */
import { resolve } from 'node:path'
import {
  type AppliedRecord,
  blocksOf,
  diverge,
  isFailure,
  type LoggedMessage,
  type Node,
  type Operation,
  pathNamedBy,
  type SessionState,
} from '../../projection/index.ts'
import { pathIn } from '../../workspace/disk.ts'
import type { Course, Moment } from '../../workspace/restore/file-head.ts'
import { callKey, isCommand, mayWrite } from './tools.ts'

/** Where the files are to go. */
export interface Aim {
  node: Node
  /** Messages off the path to `node` whose changes stay. */
  keeps?: readonly LoggedMessage[] | undefined
  reverse?: Course['reverse']
}

interface Call {
  key: string
  id: string
  name: string
  arguments: string
  result: LoggedMessage
}

/** A call is where its result is, so that "just before a result" is before what its call did. */
function callOf(result: LoggedMessage | undefined): Call | [] {
  const step = result?.kind === 'result' ? result.owner : undefined
  const call = step && blocksOf(step.stored, 'tool-call').find(({ id }) => id === result?.stored.source.callId)
  return result && step && call && mayWrite(call.name) ? { ...call, key: callKey(step.id, call.id), result } : []
}

export const callKeysOf = (messages: readonly (LoggedMessage | undefined)[]): string[] =>
  messages.flatMap(callOf).map(({ key }) => key)

/** An attempt that came to nothing kept no files: its changes only add to those that were there. */
const isStray = (logged: LoggedMessage): boolean => logged.turn.ending === 'abandoned'

const ownNode = ({ timeline }: SessionState, logged: LoggedMessage | undefined): Node =>
  (logged && timeline.nodesOf(logged)[0]) ?? timeline.root

/** Where an attempt that kept the later turns has left the head, by the last message that it made. */
function placesAfterKeeping({ attempts, timeline }: SessionState): Map<LoggedMessage | undefined, Node> {
  const landings = new Set(attempts.all.map(({ landed }) => landed))
  const moves = timeline.moves.filter(({ head }) => landings.delete(head))
  return new Map(moves.map(({ left, head }) => [left.logged, head]))
}

/** The calls that lie between the last turn's place and the aim, and whether a restore has been made since that turn. */
function crossingTo(state: SessionState, { node }: Aim): { left: Call[]; entered: Call[]; restored: boolean } {
  const { all } = state.messages
  const at = all.findLastIndex((logged) => logged.isLogged && !isStray(logged))
  const { left, entered } = diverge(placesAfterKeeping(state).get(all[at]) ?? ownNode(state, all[at]), node)
  const strays = all.slice(at + 1).filter(({ isLogged }) => isLogged)
  const restore = state.records.applied.findLast(({ files }) => files !== undefined)
  return {
    left: [...left, ...strays].flatMap(callOf),
    entered: entered.flatMap(callOf),
    restored: restore !== undefined && restore.seq > (all[at]?.seq ?? -1),
  }
}

/** False when the log alone shows that the files are where they are to go. */
export function mayDiffer(state: SessionState, aim: Aim): boolean {
  const { left, entered, restored } = crossingTo(state, aim)
  return aim.reverse !== undefined || restored || left.length + entered.length > 0
}

/** The provider's ids of the calls whose background work must not outlive the restore. */
export function callsLeft(state: SessionState, aim: Aim): Set<string> {
  const kept = new Set(aim.keeps)
  const left = aim.reverse?.follow === false ? [] : crossingTo(state, aim).left
  return new Set(left.filter(({ result }) => !kept.has(result)).map(({ id }) => id))
}

export function courseOf(state: SessionState, aim: Aim, folder: string): Course {
  const { left, entered } = crossingTo(state, aim)
  return {
    moments: momentsOf(state),
    target: callKeysOf([...aim.node.path().map(({ logged }) => logged), ...(aim.keeps ?? [])]),
    reverse: aim.reverse,
    writers: [...left, ...entered].flatMap((call) => writerOf(call, folder)),
  }
}

function momentsOf(state: SessionState): Moment[] {
  const moments: Moment[] = []
  const restores = state.records.applied.filter(({ files }) => files !== undefined).reverse()
  let last = state.timeline.root
  let strays: string[] = []
  let restored = false
  const restoresBefore = (seq: number): void => {
    while ((restores.at(-1)?.seq ?? seq) < seq) {
      moments.push({ kind: 'restore', manifest: restores.pop()?.files ?? '' })
      restored = true
    }
  }
  const goOnFrom = (node: Node): void => {
    if (node === last && !restored && strays.length === 0) return
    const { left, entered } = diverge(last, node)
    moments.push({ kind: 'turn', left: [...callKeysOf(left), ...strays], entered: callKeysOf(entered) })
    last = node
    strays = []
    restored = false
  }
  const afterKeeping = placesAfterKeeping(state)
  for (const logged of state.messages.all) {
    if (!logged.isLogged) continue
    restoresBefore(logged.seq)
    const calls = callKeysOf([logged])
    const node = ownNode(state, logged)
    if (!isStray(logged)) goOnFrom(node.parent ?? node)
    for (const call of calls) moments.push({ kind: 'call', call })
    if (isStray(logged)) strays.push(...calls)
    else {
      last = node
      goOnFrom(afterKeeping.get(logged) ?? node)
    }
  }
  restoresBefore(Number.MAX_SAFE_INTEGER)
  return moments
}

/** A call that failed may never have run. The journal knows of it if it did. */
function writerOf(call: Call, folder: string): Course['writers'] {
  const failed = isFailure(call.result.stored)
  const named = failed ? undefined : pathNamedBy(call)
  const path = named === undefined ? undefined : pathIn(folder, resolve(folder, named))
  return [{ call: call.key, expected: !failed && (isCommand(call.name) || path !== undefined), path }]
}

const ofWhich = ({ operation }: AppliedRecord): string | undefined => (operation as { of?: string }).of

/** The restores that an undo, a redo or a cancel takes back, newest first. */
export function restoresUndoneBy({ records, undo, rewind }: SessionState, { op }: Pick<Operation, 'op'>): string[] {
  const since = (id: string | undefined): AppliedRecord[] => {
    const at = records.applied.findLastIndex((applied) => applied.id === id)
    return at < 0 ? [] : records.applied.slice(at).reverse()
  }
  const manifestsOf = (applied: readonly AppliedRecord[]): string[] => applied.flatMap(({ files }) => files ?? [])
  if (op === 'cancel') return manifestsOf(since(rewind?.records[0]))
  if (op === 'redo') return manifestsOf(records.applied.filter(({ seq }) => seq === undo.next?.seq))
  if (op !== 'undo') return []
  // Its earlier undos and redos cancel out, but for what one of them had to leave, which thus gets another try.
  const id = undo.last?.of.id
  const own = since(id).filter(
    (applied) => applied.id === id || (ofWhich(applied) === id && applied.operation.op !== 'cancel'),
  )
  // A redo with no undo before it brought back a rewind that was cancelled, and holds all that the rewind did.
  const end = own.findIndex(({ operation }, at) => operation.op === 'redo' && own[at + 1]?.operation.op !== 'undo')
  return manifestsOf(end < 0 ? own : own.slice(0, end + 1))
}
