/** Paths and names, with what macOS and Windows make of them. Nothing here reads the disk. */
import { isAbsolute, relative, sep } from 'node:path'

export const pathIn = (root: string, absolute: string): string => relative(root, absolute).split(sep).join('/')

const isOutside = (path: string): boolean => path === '..' || path.startsWith('../') || isAbsolute(path)

export const contains = (root: string, absolute: string): boolean => !isOutside(pathIn(root, absolute))

/** The folders above a path, nearest first and with their closing `/`, without the workspace and what holds it. */
export function foldersAbove(path: string): string[] {
  const folders: string[] = []
  for (let end = path.lastIndexOf('/', path.length - 2); end > 0; end = path.lastIndexOf('/', end - 1)) {
    folders.push(path.slice(0, end + 1))
  }
  return folders.filter((folder) => !/(^|\/)\.\.\/$/.test(folder))
}

/** What lies in a folder comes before that folder. */
export const byPathDeepestFirst = <T extends { path: string }>(all: readonly T[]): [string, T[]][] =>
  [...Map.groupBy(all, ({ path }) => path)].sort(([a], [b]) => b.length - a.length)

/** HFS+ skips these characters when it compares names. */
const INVISIBLE = /[\u200c-\u200f\u202a-\u202e\u206a-\u206f\ufeff]/g

/** Also the spellings that open `.git` on NTFS: its short name, a stream, trailing dots and spaces. */
export const isGit = (name: string): boolean => /^(\.git|git~1)[. ]*(:.*)?$/i.test(name.replace(INVISIBLE, ''))

/** A name that Windows takes for a device or a stream, or would shorten, and that other programs could not open. */
export const isReserved = (name: string, platform: string = process.platform): boolean =>
  platform === 'win32' && /^(con|prn|aux|nul|(com|lpt)[1-9¹²³]) *(\.|$)|[<>:"|?*]|[^.][. ]+$/i.test(name)

/** Whether a name had bytes that are no UTF-8, which Node cannot give back. */
export const isMisread = (name: string): boolean => name.includes('\uFFFD')

export const isArchive = (path: string): boolean =>
  /\.(zip|tar|tgz|tbz2?|txz|gz|bz2|xz|zst|7z|rar|lz4?|lzma|br|bundle|gpg|age|enc|bak)$/i.test(path)
