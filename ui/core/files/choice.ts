import type { WriteName } from '../../../api/contract.ts'
import type { FileChoice, FileRow } from '../../../api/files/contract.ts'
import { readConfig } from '../config.ts'
import type { Store } from '../store.ts'

/** What a request adds to move files with the head. */
export type FilesWanted = FileChoice & { files?: true }

/** After these the banner offers the files, so the user need not be asked beforehand. */
const OFFERED_LATER: WriteName[] = ['mark', 'select']

/** A new turn starts at once, on the files as they are. */
const ASKED_FIRST: WriteName[] = ['regenerate']

export const startsTurn = (route: WriteName): boolean => ASKED_FIRST.includes(route)

export interface FileQuestion {
  /** Which rows of the move's preview are a reason to ask. */
  about?(row: FileRow): boolean
  /** What the request adds when nothing is asked. */
  wanted: FilesWanted
}

/** Changes that were kept once are listed with others, and are no reason to ask again. */
const isDue = ({ status, kept }: FileRow): boolean => status !== 'unavailable' && !kept

export async function filesFor(store: Store, route: WriteName, askFirst = false): Promise<FileQuestion> {
  const takesFiles = OFFERED_LATER.includes(route) || ASKED_FIRST.includes(route)
  // A session that offers no restore would refuse the move with it.
  if (!takesFiles || store.getSnapshot().state?.files.unavailable) return { wanted: {} }
  // Files are not written on a setting that was read earlier.
  const answer = await readConfig()
  if (answer.ok && answer.config.restoreFiles === 'always')
    return { about: ({ unsure }) => unsure === true, wanted: { files: true } }
  return { about: askFirst || ASKED_FIRST.includes(route) ? isDue : undefined, wanted: {} }
}

/** The rows whose tick the user has changed. A conflict starts unticked, and any other file ticked. */
export type Toggled = ReadonlySet<string>

/** A path can have a conflict beside the changes that are taken. */
export const keyOf = ({ path, status }: FileRow): string => `${status === 'conflict'} ${path}`

export const isTicked = (row: FileRow, toggled: Toggled): boolean =>
  row.status !== 'unavailable' && toggled.has(keyOf(row)) === (row.status === 'conflict')

/** The part of a request that restores the ticked files. */
export function choiceOf(files: readonly FileRow[], toggled: Toggled): { paths: string[]; overwrite: string[] } {
  const ticked = files.filter((file) => isTicked(file, toggled))
  const conflicts = ticked.filter(({ status }) => status === 'conflict')
  return { paths: [...new Set(ticked.map(({ path }) => path))], overwrite: conflicts.map(({ path }) => path) }
}
