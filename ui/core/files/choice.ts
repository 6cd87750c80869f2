import type { Preview, WriteName } from '../../../api/contract.ts'
import type { FileChoice, FileRow } from '../../../api/files/contract.ts'
import { presentConfig } from '../config.ts'
import type { Store } from '../store.ts'

/** What a request adds to move files with the head, or to leave them. */
export type FilesWanted = FileChoice & { files?: boolean }

/** After these the banner offers the files, so the user need not be asked beforehand. */
const OFFERED_LATER: WriteName[] = ['mark', 'select', 'discard', 'drop', 'pick']

/** A new turn starts at once, on the files as they are. */
const STARTING: WriteName[] = ['regenerate', 'retry', 'replay', 'resume-run']

export const startsTurn = (route: WriteName): boolean => STARTING.includes(route)

/** What a move does about files before anything is known of them. A run has said that when it began. */
export async function fileHabitOf(store: Store, route: WriteName, askFirst = false): Promise<'take' | 'ask' | 'leave'> {
  const { state } = store.getSnapshot()
  const undoesRun = route === 'undo' && state?.lastOperation?.isRun
  const takesFiles = undoesRun || OFFERED_LATER.includes(route) || (startsTurn(route) && route !== 'resume-run')
  // A session that offers no restore would refuse the move with it.
  if (!takesFiles || state?.files.unavailable) return 'leave'
  // Files are not written on a setting that was read earlier.
  const answer = await presentConfig()
  if (answer.ok && answer.config.restoreFiles === 'always') return 'take'
  return askFirst || undoesRun || startsTurn(route) ? 'ask' : 'leave'
}

/** Changes that were kept once are listed with others, and are no reason to ask again. */
export const hasFilesDue = ({ files }: Preview): boolean =>
  files.some(({ status, kept }) => status !== 'unavailable' && !kept)

/** Whether a restore that was asked for needs the user's word after all. A try is to start with nothing left over. */
export function isInDoubt({ files, stops, incomplete }: Preview, isTry: boolean): boolean {
  const leavesSome = incomplete !== null || files.some(({ reason, kept }) => reason && !kept)
  return stops !== undefined || files.some(({ unsure }) => unsure) || (isTry && leavesSome)
}

/** The rows whose tick the user has changed. A conflict starts unticked, and any other file ticked. */
export type Toggled = ReadonlySet<string>

/** A path can have a conflict beside the changes that are taken. */
export const keyOf = ({ path, status }: Partial<FileRow>): string => `${status === 'conflict'} ${path}`

export const isTicked = (row: FileRow, toggled: Toggled): boolean =>
  row.status !== 'unavailable' && toggled.has(keyOf(row)) === (row.status === 'conflict')

/** The part of a request that restores the ticked files. */
export function choiceOf(files: readonly FileRow[], toggled: Toggled): { paths: string[]; overwrite: string[] } {
  const ticked = files.filter((file) => isTicked(file, toggled))
  const conflicts = ticked.filter(({ status }) => status === 'conflict')
  return { paths: [...new Set(ticked.map(({ path }) => path))], overwrite: conflicts.map(({ path }) => path) }
}
