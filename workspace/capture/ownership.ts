/**
 * Whose change is it? The system does not say who wrote a file, so a change that a scan finds is *sure* only when
 * hardly anyone else can have made it. Any other is *unsure*: it is put down to each session that had something
 * running, and no restore takes it unasked.
 */
import { dirname } from 'node:path'
import { FINE_TICK_MS } from './stamps.ts'

/** A command, a background job or an unknown tool that is at work where a change was made. */
export interface Suspect {
  session: string
  call: string
  /** False for an unknown tool, which may be waiting for anything. */
  isShell: boolean
  /** Nobody waits for it, so the user may be at work from its first moment. */
  isBackground: boolean
  startedAt: number
  endedAt: number | undefined
  /** The absolute paths in its command line. */
  named: ReadonlySet<string>
  /** The folders above those, which it may have had to make. */
  foldersOfNamed: ReadonlySet<string>
}

export interface Evidence {
  absolute: string
  /** The workspace, which a command does not name by naming a folder around it. */
  root: string
  /** When the change was made, if the file system tells. */
  at: number | undefined
  scannedAt: number
  /** The user was seen to change this file a short while ago. */
  isInUsersHands: boolean
}

function names({ named, foldersOfNamed }: Suspect, { absolute, root }: Evidence): boolean {
  for (let path = absolute; path.length > root.length; path = dirname(path)) if (named.has(path)) return true
  return foldersOfNamed.has(absolute)
}

function isEarlyIn(
  { startedAt, endedAt = Number.POSITIVE_INFINITY }: Suspect,
  evidence: Evidence,
  sureMs: number,
): boolean {
  const at = evidence.at ?? Math.min(evidence.scannedAt, endedAt)
  return at >= startedAt - FINE_TICK_MS && at < startedAt + sureMs && at <= endedAt + 1
}

/** A session's subagents share its account, so the newest of its suspects stands for all. */
export const onePerSession = <S extends Suspect>(suspects: readonly S[]): S[] => [
  ...new Map(suspects.map((suspect) => [suspect.session, suspect])).values(),
]

/** `suspects` are oldest first. */
export function ownersOf<S extends Suspect>(
  evidence: Evidence,
  suspects: readonly S[],
  sureMs: number,
): { owners: S[]; isSure: boolean } {
  // Code that runs a command through a tool is only waiting for it.
  const atWork = suspects.filter(
    ({ isShell, call }) => isShell || !suspects.some((other) => other.isShell && other.call === call),
  )
  const naming = atWork.filter((suspect) => names(suspect, evidence))
  const isAlone = atWork.length === 1 && !atWork[0]?.isBackground
  const early = (isAlone ? atWork : naming).filter((suspect) => suspect.isShell && isEarlyIn(suspect, evidence, sureMs))
  const owners = onePerSession(early)
  if (owners.length === 1 && !evidence.isInUsersHands) return { owners, isSure: true }
  return { owners: onePerSession([...atWork, ...naming, ...early]), isSure: false }
}
