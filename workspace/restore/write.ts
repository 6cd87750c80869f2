/**
 * Carries out a plan's writes. Each new file is first written whole as a draft near its place, so that a full disk
 * stops the restore before anything has changed. It then takes the old one's place by a rename, if that is still as
 * planned.
 */
import {
  chmodSync,
  lchownSync,
  mkdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  symlinkSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { giveAttributes } from '../attributes.ts'
import { isFolderPath, same } from '../content.ts'
import { codeOf, look, namesIn, statOf } from '../disk.ts'
import { MIB } from '../limits.ts'
import { Pace } from '../pace.ts'
import { foldersAbove } from '../paths.ts'
import type { Contents } from '../store/contents.ts'
import type { Rewrite } from '../store/manifests.ts'
import { retried } from './retry.ts'
import type { Verdict } from './verdict.ts'

export type Failure = Pick<Verdict, 'why' | 'code'>

export interface Writing {
  root: string
  fileBytes: number
  contents: Contents
  id: string
  /** Called after each draft and each rename. */
  advance(): void
}

export const isDiskFull = (error: unknown): boolean => ['ENOSPC', 'EDQUOT'].includes(codeOf(error))

const draftPrefix = (restore: string): string => `.retcon-${restore}-`

/** Whether a folder is there under that very name, and behind no link. */
const isRealFolder = (root: string, folder: string): boolean => look(root, folder, 0).content.kind === 'folder'

const nearestFolder = (root: string, path: string): string =>
  resolve(root, foldersAbove(path).find((folder) => isRealFolder(root, folder)) ?? '')

/** Removes what a restore that was cut short left near these paths. */
export function removeDrafts(root: string, restore: string, paths: readonly string[]): void {
  const above = [...new Set(paths.flatMap(foldersAbove))].filter((folder) => isRealFolder(root, folder))
  for (const folder of [root, ...above.map((folder) => resolve(root, folder))]) {
    for (const name of namesIn(folder))
      if (name.startsWith(draftPrefix(restore))) rmSync(join(folder, name), { force: true })
  }
}

/** Returns the paths that it could not write. Throws only when the disk is full, and has then written none. */
export async function writeAll(
  writing: Writing,
  rewrites: readonly Rewrite[],
  isRehearsal = false,
): Promise<Map<string, Failure>> {
  const pace = new Pace()
  const failures = new Map<string, Failure>()
  const drafts = new Map<string, string>()
  const folders = new Map<string, string>()
  const files = rewrites.filter(({ path }) => !isFolderPath(path))
  try {
    for (const [index, rewrite] of files.entries()) {
      try {
        if (rewrite.after.kind !== 'absent') {
          const parent = dirname(rewrite.path)
          const folder = folders.get(parent) ?? nearestFolder(writing.root, rewrite.path)
          folders.set(parent, folder)
          const draft = join(folder, `${draftPrefix(writing.id)}${index}`)
          drafts.set(rewrite.path, draft)
          if (!writeDraft(writing, rewrite, draft)) failures.set(rewrite.path, { why: 'pruned' })
        }
      } catch (error) {
        if (isDiskFull(error)) throw error
        failures.set(rewrite.path, { why: 'unwritable', code: codeOf(error) })
      }
      writing.advance()
      if (pace.due) await pace.rest()
    }
    for (const rewrite of isRehearsal ? [] : inOrder(rewrites)) {
      const failure = failures.get(rewrite.path) ?? (await replace(writing, rewrite, drafts.get(rewrite.path)))
      if (failure) failures.set(rewrite.path, failure)
      else drafts.delete(rewrite.path)
      if (!isFolderPath(rewrite.path)) writing.advance()
      if (pace.due) await pace.rest()
    }
  } finally {
    for (const draft of drafts.values()) attempt(() => unlinkSync(draft))
  }
  // Last and deepest first, since a folder's permissions may keep out all further writes.
  for (const { path, before, after } of isRehearsal ? [] : rewrites.toReversed()) {
    if (after.kind !== 'folder' || failures.has(path)) continue
    try {
      if (before.kind === 'absent') giveAttributes(resolve(writing.root, path), after.attributes)
      chmodSync(resolve(writing.root, path), after.mode)
    } catch (error) {
      failures.set(path, { why: 'unwritable', code: codeOf(error) })
    }
  }
  return failures
}

/** `rewrites` are sorted by path. What is deleted may stand where something else is to be, and a folder goes after its files. */
function inOrder(rewrites: readonly Rewrite[]): Rewrite[] {
  const deletions = rewrites.filter(({ after }) => after.kind === 'absent')
  return [
    ...deletions.filter(({ path }) => !isFolderPath(path)),
    ...deletions.filter(({ path }) => isFolderPath(path)).reverse(),
    ...rewrites.filter(({ after }) => after.kind !== 'absent'),
  ]
}

/** False when the store's copy turns out to be damaged. */
function writeDraft({ root, contents }: Writing, { path, before, after }: Rewrite, draft: string): boolean {
  if (after.kind === 'link') symlinkSync(after.target, draft)
  if (after.kind === 'file') {
    const bytes = contents.get(after.hash)
    if (!bytes) return false
    writeFileSync(draft, bytes, { flag: 'wx', mode: 0o600 })
  }
  takeOwner(draft, before.kind === 'absent' ? undefined : resolve(root, path))
  if (after.kind !== 'file') return true
  giveAttributes(draft, after.attributes, before.kind === 'file' ? resolve(root, path) : undefined)
  chmodSync(draft, after.mode)
  return true
}

/** A file keeps its group, on which its permissions depend. Root also hands over what it makes, or it would lock the owner out. */
function takeOwner(made: string, replaced: string | undefined): void {
  const isRoot = process.getuid?.() === 0
  const model = replaced || isRoot ? statOf(replaced ?? dirname(made)) : undefined
  if (model) attempt(() => lchownSync(made, isRoot ? model.uid : -1, model.gid))
}

async function replace(
  { root, fileBytes }: Writing,
  { path, before, after }: Rewrite,
  draft: string | undefined,
): Promise<Failure | undefined> {
  const absolute = resolve(root, path)
  try {
    return await retried((): Failure | undefined => {
      if (!same(look(root, path, fileBytes, MIB).content, before)) return { why: 'changed' }
      if (draft) renameSync(draft, absolute)
      else if (after.kind === 'absent') (isFolderPath(path) ? rmdirSync : unlinkSync)(absolute)
      else if (before.kind === 'absent') {
        mkdirSync(absolute, { mode: 0o700 })
        takeOwner(absolute, undefined)
      }
      return undefined
    })
  } catch (error) {
    return codeOf(error) === 'ENOTEMPTY' ? { why: 'changed' } : { why: 'unwritable', code: codeOf(error) }
  }
}

/** For tidying up, which must not fail a restore. */
function attempt(action: () => void): void {
  try {
    action()
  } catch {}
}
