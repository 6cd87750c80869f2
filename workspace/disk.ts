/** Reading a workspace without following a link. */
import { createHash, hash } from 'node:crypto'
import {
  closeSync,
  constants,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  readSync,
  realpathSync,
  type Stats,
} from 'node:fs'
import { basename, dirname, join, parse, resolve } from 'node:path'
import { recordAttributes } from './attributes.ts'
import { ABSENT, type Content, isFolderPath, unknown } from './content.ts'
import { MIB } from './limits.ts'
import { foldersAbove, isGit, isMisread, isReserved, pathIn } from './paths.ts'

export interface Reading {
  content: Content
  /** Of a file. */
  bytes?: Buffer
  /** The path that stands in the way of an `obstructed` one. */
  obstacle?: string
}

export const hashOf = (bytes: Uint8Array | string): string => hash('sha256', bytes)

export const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? 'UNKNOWN'

const IF_THERE = { throwIfNoEntry: false } as const

export const statOf = (absolute: string): Stats | undefined => lstatSync(absolute, IF_THERE)

/** Also undefined for what cannot be looked at. */
export function tryStat(absolute: string): Stats | undefined {
  try {
    return statOf(absolute)
  } catch {
    return undefined
  }
}

export const folderOf = (absolute: string, stats: Stats): Content => ({
  kind: 'folder',
  mode: stats.mode & 0o7777,
  ...recordAttributes(absolute),
})

/** Several DSH processes can share a home. */
export function isAnotherProcess(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0)
  } catch (error) {
    return codeOf(error) !== 'ESRCH'
  }
}

/**
 * A path as the disk spells it, through any linked folder above it. Where letter case or the Unicode form of a name is
 * ignored, one file has many spellings, and only this one may claim it.
 */
export function spelledOnDisk(absolute: string): string {
  const stats = tryStat(absolute)
  if (stats && !stats.isSymbolicLink()) return realPathOf(absolute)
  const [parent, name] = [dirname(absolute), basename(absolute)]
  if (parent === absolute) return absolute
  const folder = realPathOf(parent)
  const names = stats ? namesIn(folder) : [name]
  const folded = (text: string): string => text.normalize().toLowerCase()
  return join(folder, names.includes(name) ? name : (names.find((other) => folded(other) === folded(name)) ?? name))
}

/** A path with its links resolved, as far as it exists. */
export function realPathOf(absolute: string): string {
  try {
    return realpathSync.native(absolute)
  } catch {
    return dirname(absolute) === absolute ? absolute : join(realPathOf(dirname(absolute)), basename(absolute))
  }
}

/** None if the folder cannot be listed. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
  } catch {
    return []
  }
}

function hashInParts(descriptor: number): string {
  const [digest, part] = [createHash('sha256'), Buffer.allocUnsafe(MIB)]
  for (let size = readSync(descriptor, part); size > 0; size = readSync(descriptor, part)) {
    digest.update(part.subarray(0, size))
  }
  return digest.digest('hex')
}

/** Reads the file or link that `stats` describes. A file above `heldBytes` is hashed, but never held in memory. */
export function readContent(absolute: string, stats: Stats, fileBytes: number, heldBytes = fileBytes): Reading {
  if (stats.size > fileBytes) return { content: unknown('too-large') }
  try {
    if (stats.isSymbolicLink()) {
      const target = readlinkSync(absolute)
      return { content: isMisread(target) ? unknown('unreadable') : { kind: 'link', target } }
    }
    if (!stats.isFile()) return { content: unknown('unreadable') }
    const file = { kind: 'file', mode: stats.mode & 0o777, ...recordAttributes(absolute) } as const
    // The path may have become a link or a pipe since `stats` was taken.
    const descriptor = openSync(absolute, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK)
    try {
      if (stats.size > heldBytes) return { content: { ...file, hash: hashInParts(descriptor) } }
      const bytes = readFileSync(descriptor)
      return { content: { ...file, hash: hashOf(bytes) }, bytes }
    } finally {
      closeSync(descriptor)
    }
  } catch {
    return { content: unknown('unreadable') }
  }
}

/** What a path of the workspace holds now. `root` is a real path. */
export function look(root: string, path: string, fileBytes: number, heldBytes = fileBytes): Reading {
  const absolute = resolve(root, path)
  const names = absolute.slice(parse(absolute).root.length).split(/[\\/]/)
  if (path.split('/').some(isGit)) return { content: unknown('git') }
  if (names.some((name) => isReserved(name))) return { content: unknown('unreadable') }
  const obstructed = (obstacle: string): Reading => ({ content: unknown('obstructed'), obstacle })
  try {
    for (const folder of foldersAbove(path).reverse()) {
      const stats = statOf(resolve(root, folder))
      if (!stats) return { content: ABSENT }
      if (!stats.isDirectory()) return obstructed(folder.slice(0, -1))
    }
    const stats = statOf(absolute)
    const isUnopenable = !stats && isMisread(path) && namesIn(dirname(absolute)).includes(basename(absolute))
    if (!stats) return { content: isUnopenable ? unknown('unreadable') : ABSENT }
    const found = pathIn(root, spelledOnDisk(absolute)) + (stats.isDirectory() ? '/' : '')
    if (found !== path) return obstructed(found)
    return isFolderPath(path)
      ? { content: folderOf(absolute, stats) }
      : readContent(absolute, stats, fileBytes, heldBytes)
  } catch {
    return { content: unknown('unreadable') }
  }
}
