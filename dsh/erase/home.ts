/**
 * What the DSH home holds besides logs. Settings and credentials are not even read: a search that tells whether they
 * hold four given characters would spell out a key.
 */
import { existsSync, linkSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import type { Unreached } from './contract.ts'
import type { Mask, Sought } from './mask.ts'
import { spansInFile } from './spill.ts'

const CACHE = join('storages', 'session_projcache')
const SCHEDULES = join('storages', 'schedule.json')
const ATTACHED = join('attachments', 'v1', 'files')

function filesUnder(folder: string): string[] {
  const entries = existsSync(folder) ? readdirSync(folder, { recursive: true, withFileTypes: true }) : []
  return entries.flatMap((entry) => (entry.isFile() ? [join(entry.parentPath, entry.name)] : []))
}

const isCache = (home: string, path: string): boolean => path.startsWith(join(home, CACHE))

/** Attachments, and what DSH stores where an erasure does not write. */
export function filesHolding(home: string, sought: Sought, mask: Mask, masksSchedules: boolean): Unreached[] {
  const paths = [...filesUnder(join(home, ATTACHED)), ...filesUnder(join(home, 'storages'))]
  return paths.flatMap((path): Unreached[] => {
    try {
      const isReached = isCache(home, path) || (masksSchedules && path === join(home, SCHEDULES))
      const count = isReached ? 0 : spansInFile(path, sought).length
      return count > 0 ? [{ where: 'file', path: join(dirname(path), mask.text(basename(path))), count }] : []
    } catch {
      return [{ where: 'file', path }]
    }
  })
}

/** DSH finds an attached file by the name that the log gives it. `keepOld` is for logs that are not being erased. */
export function renameAttached(home: string, mask: Mask, keepOld: boolean): void {
  for (const path of filesUnder(join(home, ATTACHED))) {
    const masked = join(dirname(path), mask.text(basename(path)))
    if (masked === path) continue
    if (!existsSync(masked)) linkSync(path, masked)
    if (!keepOld) rmSync(path)
  }
}

/** DSH renames its temporary files at any moment. */
function textIfThere(path: string): string {
  try {
    return readFileSync(path, 'utf8')
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return ''
    throw error
  }
}

/**
 * Deletes the files of DSH's cache that it no longer reads, where they may hold the text: that of DSH 0.1, and those
 * set aside or left by a crash. Returns the sessions whose current record holds it, which only DSH may write.
 */
export function sweepCache(home: string, mask: Mask): string[] {
  const cached: string[] = []
  for (const path of filesUnder(join(home, 'storages')).filter((one) => isCache(home, one))) {
    const text = textIfThere(path)
    const isCurrent = dirname(path) === join(home, CACHE, 'sessions') && path.endsWith('.json')
    if (isCurrent && mask.needle.spansIn(text).length > 0) cached.push(basename(path, '.json'))
    if (!isCurrent && mask.mayBeIn(text)) rmSync(path, { force: true })
  }
  return cached
}

export function dropCached(home: string, sessionId: string): void {
  rmSync(join(home, CACHE, 'sessions', `${basename(sessionId)}.json`), { force: true })
}
