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

/** Whether a move asks about its files, and what it adds to its request without asking. */
export async function filesFor(store: Store, route: WriteName, askFirst = false) {
  const takesFiles = OFFERED_LATER.includes(route) || ASKED_FIRST.includes(route)
  // A session that offers no restore would refuse the move with it.
  if (!takesFiles || store.getSnapshot().state?.files.unavailable) return { asks: false, wanted: {} }
  // Files are not written on a setting that was read earlier.
  const answer = await readConfig()
  if (answer.ok && answer.config.restoreFiles === 'always') return { asks: false, wanted: { files: true } as const }
  return { asks: askFirst || ASKED_FIRST.includes(route), wanted: {} }
}

/** The paths whose tick the user has changed. A conflict starts unticked, and any other file ticked. */
export type Toggled = ReadonlySet<string>

export const isTicked = ({ path, status }: FileRow, toggled: Toggled): boolean =>
  status !== 'unavailable' && toggled.has(path) === (status === 'conflict')

/** The part of a request that restores the ticked files. */
export function choiceOf(files: readonly FileRow[], toggled: Toggled): { paths: string[]; overwrite: string[] } {
  const ticked = files.filter((file) => isTicked(file, toggled))
  const conflicts = ticked.filter(({ status }) => status === 'conflict')
  return { paths: ticked.map(({ path }) => path), overwrite: conflicts.map(({ path }) => path) }
}
