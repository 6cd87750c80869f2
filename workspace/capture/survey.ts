/**
 * A workspace as it was last seen, and what has changed since. Like git's index it trusts metadata: a folder is listed
 * and a file is read only when its times, size or inode differ, or were too recent to show a second change.
 *
 * A file that git would list is *followed*: it is read, and its content is known. Of an ignored file only the metadata
 * is watched, and an ignored folder that has too many names is *closed*: only its own time is. A path counts as created
 * only if its folder was listed without it, so a file that merely stops being ignored is never taken for new.
 */
import { type Dirent, readdirSync, type Stats } from 'node:fs'
import { ABSENT, type Content, same, type Transition, unknown } from '../content.ts'
import { folderOf, readContent, statOf, tryStat } from '../disk.ts'
import { type Ignores, ignoresIn, isIgnored } from '../git/ignores.ts'
import { type Repository, repositoryAround, repositoryAt } from '../git/repository.ts'
import { type Scope, scopeAbove, topScope } from '../git/scope.ts'
import type { Limits } from '../limits.ts'
import { Pace } from '../pace.ts'
import { isGit, isMisread } from '../paths.ts'
import type { BaselineUpdates } from '../store/baselines.ts'
import type { Doubt } from '../store/journal.ts'
import { isBefore, isCurrent, isOlderFile, matches, type Stamp, stampOf, timeOf } from './stamps.ts'

export interface Sighting extends Transition {
  /** When it was made at the latest, if the file system tells. */
  at: number | undefined
  doubt?: Doubt | undefined
  /** It has the inode of a captured file that left its path. */
  isRenamed?: boolean | undefined
  /** Of an ignored path: the path under which many such are named together. */
  group?: string | undefined
}

export interface Findings {
  sightings: Sighting[]
  updates: BaselineUpdates
  repositories: Repository[]
  /** Linked worktrees that were not there at the last scan. Their files are git's, and are no sightings. */
  newWorktrees: Repository[]
}

export type Excess = 'too-many-files' | 'too-many-bytes' | 'disk-low'

export interface ScanOptions {
  limits: Limits
  /** The most that the followed files may take in the store, and that the new ones among them may take on its disk. */
  room: { store: number; disk: number }
  /** Folders that are never closed. */
  open: ReadonlySet<string>
  /** Takes each file that is read. False when there is no room for it. */
  keep(hash: string, bytes: Buffer): boolean
}

interface Entry {
  absolute: string
  path: string
  stamp: Stamp | undefined
  content: Content
  /** An ignore rule matches it, or a folder above it. */
  isMatched: boolean
}

interface Leaf extends Entry {
  type: 'file'
  isFollowed: boolean
}

interface Folder extends Entry {
  type: 'folder'
  children: Map<string, Child>
  /** What a name that `children` lacks held. */
  unlisted: Content
  /** The rules under which its children were matched. */
  rules: Ignores | 'all' | undefined
  /** How many names it had when it was found too large. */
  closedWith: number | undefined
}

/** `.git`, an excluded folder, a socket or a device. */
interface Skipped {
  type: 'skipped'
  path: string
}

type Child = Leaf | Folder | Skipped

/** What a folder hands down to its children in one scan. */
interface Place extends Scope {
  at: number | undefined
}

interface Sweep extends Findings, ScanOptions {
  startedAt: number
  files: number
  bytes: number
  stale: { leaf: Leaf; stats: Stats; place: Place; isFollowed: boolean }[]
  /** Of the followed files that left their paths. */
  inodes: Set<number>
  /** How many names are watched in each ignored folder, and under '' in all. */
  ignoredNames: Map<string, number>
  muted: string[]
}

const IGNORED = unknown('ignored')

function newFolder(absolute: string, path: string, content: Content): Folder {
  const empty = { stamp: undefined, rules: undefined, closedWith: undefined, isMatched: false }
  return { type: 'folder', absolute, path, content, unlisted: content, children: new Map(), ...empty }
}

const holdsClosed = (child: Child): boolean =>
  child.type === 'folder' && (child.closedWith !== undefined || [...child.children.values()].some(holdsClosed))

const groupOf = (path: string, { ignoredIn }: Place): string =>
  ignoredIn ?? `${path.slice(0, path.lastIndexOf('/') + 1)}*`

export class Survey {
  readonly #top: Folder
  readonly #rulesAbove = new Map<string, Ignores>()
  readonly #excluded: readonly string[]
  #scannedAt: number | undefined

  /** `excluded` are paths of folders, without their closing `/`. */
  constructor(root: string, excluded: readonly string[]) {
    this.#top = newFolder(root, '', unknown('uncaptured'))
    this.#excluded = excluded
  }

  /** What a path held at the last scan. */
  contentAt(path: string): Content {
    let folder = this.#top
    for (const name of path.replace(/\/$/, '').split('/')) {
      const child = folder.children.get(name)
      if (!child) return folder.unlisted
      if (child.type === 'skipped') return IGNORED
      if (child.path === path) return child.content
      if (child.type === 'file') return ABSENT
      folder = child
    }
    return ABSENT
  }

  /** Whether a file's metadata shows that it is as the last scan read it. */
  isUnchanged(path: string, stats: Stats): boolean {
    let found: Child | undefined = this.#top
    for (const name of path.split('/')) found = found?.type === 'folder' ? found.children.get(name) : undefined
    return found?.type === 'file' && isCurrent(found.stamp, stats)
  }

  /** Whether a path lies in a closed folder or holds one, so that files can go from there unseen. */
  isBlindAt(path: string): boolean {
    let folder = this.#top
    for (const name of path.split('/')) {
      const child = folder.children.get(name)
      if (child?.type !== 'folder') return folder.closedWith !== undefined
      folder = child
    }
    return holdsClosed(folder)
  }

  /** After an excess or a throw, the survey is of no more use. */
  async scan(options: ScanOptions): Promise<Findings | Excess> {
    const around = repositoryAround(this.#top.absolute)
    const sweep: Sweep = {
      ...options,
      startedAt: Date.now(),
      files: 0,
      bytes: 0,
      stale: [],
      inodes: new Set(),
      ignoredNames: new Map(),
      muted: [],
      sightings: [],
      updates: new Map(),
      repositories: around ? [around] : [],
      newWorktrees: [],
    }
    const above = await scopeAbove(this.#top.absolute, around, this.#rulesAbove)
    const excess = (await this.#walk({ ...above, at: undefined }, sweep)) ?? (await this.#read(sweep))
    if (excess) return excess
    this.#scannedAt = sweep.startedAt
    const { sightings, updates, repositories, newWorktrees, muted } = sweep
    const isHeard = ({ path }: Sighting): boolean => !muted.some((folder) => path.startsWith(folder))
    return { sightings: sightings.filter(isHeard), updates, repositories, newWorktrees }
  }

  async #walk(top: Place, sweep: Sweep): Promise<Excess | undefined> {
    const pace = new Pace()
    const waiting: [Folder, Place][] = [[this.#top, top]]
    for (const [folder, inherited] of waiting) {
      const place = await this.#visit(folder, inherited, sweep)
      if (!place) continue
      let checked = 0
      for (const [name, child] of folder.children) {
        if (child.type === 'file')
          this.#check(child, !child.isMatched || place.isTracked(place.fromTop + name), place, sweep)
        if (child.type === 'folder') {
          const ignoredIn = place.ignoredIn ?? (child.isMatched ? child.path : undefined)
          waiting.push([child, { ...place, fromTop: `${place.fromTop}${name}/`, ignoredIn }])
        }
        if (++checked % 64 === 0 && pace.due) await pace.rest()
      }
      if (sweep.files > sweep.limits.workspaceFiles) return 'too-many-files'
      if (sweep.bytes > Math.min(sweep.limits.workspaceBytes, sweep.room.store)) return 'too-many-bytes'
      if (pace.due) await pace.rest()
    }
    return undefined
  }

  async #read(sweep: Sweep): Promise<Excess | undefined> {
    const pace = new Pace()
    const { fileBytes } = sweep.limits
    const sizes = sweep.stale.map(({ stats }) => (stats.size <= fileBytes ? stats.size : 0))
    if (sizes.reduce((sum, size) => sum + size, 0) > sweep.room.disk) return 'disk-low'
    for (const { leaf, stats, place, isFollowed } of sweep.stale) {
      const { content, bytes } = readContent(leaf.absolute, stats, fileBytes)
      const isNew = bytes && content.kind === 'file' && !same(content, leaf.content)
      if (isNew && !sweep.keep(content.hash, bytes)) return 'disk-low'
      this.#update(leaf, content, stats, place, sweep)
      this.#follow(leaf, isFollowed, sweep)
      if (pace.due) await pace.rest()
    }
    return undefined
  }

  #check(leaf: Leaf, isFollowed: boolean, place: Place, sweep: Sweep): void {
    const stats = tryStat(leaf.absolute)
    if (!stats) {
      // A name that is no UTF-8 cannot be opened. Any other has gone since it was listed, as the next scan will see.
      if (!isMisread(leaf.path) || leaf.content.kind !== 'absent') return
      sweep.sightings.push({ path: leaf.path, before: leaf.content, after: unknown('unreadable'), at: place.at })
      leaf.content = unknown('unreadable')
      return
    }
    if (isFollowed) {
      sweep.files++
      if (stats.size <= sweep.limits.fileBytes) sweep.bytes += stats.size
    }
    if (!isFollowed && !leaf.isFollowed) {
      if (!matches(leaf.stamp, stats)) this.#update(leaf, IGNORED, stats, place, sweep)
    } else if (!leaf.isFollowed || !isCurrent(leaf.stamp, stats)) {
      if (leaf.isFollowed && leaf.stamp && leaf.stamp.ino !== stats.ino) sweep.inodes.add(leaf.stamp.ino)
      sweep.stale.push({ leaf, stats, place, isFollowed })
    } else if (!isFollowed) this.#follow(leaf, false, sweep)
  }

  #follow(leaf: Leaf, isFollowed: boolean, sweep: Sweep): void {
    leaf.isFollowed = isFollowed
    if (!isFollowed) leaf.content = IGNORED
    sweep.updates.set(leaf.path, isFollowed ? leaf.content : undefined)
  }

  #update(leaf: Leaf, after: Content, stats: Stats, place: Place, sweep: Sweep): void {
    const { content: before, stamp, path } = leaf
    leaf.content = after
    leaf.stamp = stampOf(stats, sweep.startedAt)
    const since = this.#scannedAt
    if (since === undefined || same(before, after)) return
    // Of what was not read, only the metadata can tell whether it changed.
    if (before.kind === 'unknown' && (stamp ? matches(stamp, stats) : isBefore(stats.ctimeMs, since))) return
    const isRenamed = sweep.inodes.has(stats.ino)
    sweep.sightings.push({
      path,
      before,
      after,
      // A file that came with its folder keeps its own time.
      at: timeOf(stats, since) ?? place.at,
      doubt: !isRenamed && isOlderFile(stamp, stats, since) ? 'moved-in' : undefined,
      isRenamed,
      group: after === IGNORED ? groupOf(path, place) : undefined,
    })
  }

  /** Brings a folder's names up to date. Undefined when it is closed or cannot be read: its files stay as last seen. */
  async #visit(folder: Folder, inherited: Place, sweep: Sweep): Promise<Place | undefined> {
    const { absolute, children } = folder
    const mayClose =
      inherited.ignoredIn !== undefined && !sweep.open.has(folder.path) && !inherited.isTracked(inherited.fromTop)
    let stats: Stats | undefined
    let entries: Dirent[] | undefined
    try {
      stats = statOf(absolute)
      if (!stats?.isDirectory()) throw new Error(`${absolute} is no longer a folder`)
      const isClosed = folder.closedWith !== undefined
      if (isClosed && mayClose && matches(folder.stamp, stats)) return undefined
      if (isClosed || !isCurrent(folder.stamp, stats)) entries = readdirSync(absolute, { withFileTypes: true })
    } catch {
      folder.unlisted = unknown('unreadable')
      return undefined
    }
    const has = (name: string): boolean => entries?.some((entry) => entry.name === name) ?? children.has(name)
    const at = timeOf(stats, this.#scannedAt ?? 0) ?? inherited.at
    const isRepository = has('.git') && folder !== this.#top
    const names = entries?.length ?? children.size
    const closes = mayClose && !isRepository && this.#isTooLarge(folder, names, inherited, sweep)
    this.#updateFolder(folder, stats, closes ? names : undefined, { ...inherited, at }, sweep)
    if (closes) return undefined

    const scope = isRepository ? await this.#enterRepository(folder, sweep) : inherited
    const previous = typeof folder.rules === 'object' ? folder.rules : undefined
    const hasRules = scope.ignoredIn === undefined && has('.gitignore')
    const place = {
      ...scope,
      at,
      ignores: hasRules ? ignoresIn(absolute, scope.fromTop, scope.ignores, previous) : scope.ignores,
    }
    const rules = place.ignoredIn === undefined ? place.ignores : 'all'
    const added = entries ? this.#relist(folder, entries, place, sweep) : []
    for (const name of rules === folder.rules ? added : children.keys()) {
      const child = children.get(name)
      if (!child || child.type === 'skipped') continue
      child.isMatched = rules === 'all' || isIgnored(rules, place.fromTop + name + (child.type === 'folder' ? '/' : ''))
    }
    folder.rules = rules
    return place
  }

  /** A repository is not subject to the rules of one around it. */
  #enterRepository(folder: Folder, sweep: Sweep): Promise<Scope> {
    const repository = repositoryAt(folder.absolute)
    sweep.repositories.push(repository)
    if (this.#scannedAt !== undefined && !folder.children.has('.git') && repository.isLinkedWorktree) {
      sweep.newWorktrees.push(repository)
      sweep.muted.push(folder.path)
    }
    return topScope(repository)
  }

  /** Counts the names of an ignored folder. One that is open stays so, unless it has outgrown the limit by itself. */
  #isTooLarge(folder: Folder, names: number, { ignoredIn = '' }: Place, { ignoredNames, limits }: Sweep): boolean {
    const [here, all] = [(ignoredNames.get(ignoredIn) ?? 0) + names, (ignoredNames.get('') ?? 0) + names]
    const isOpen = folder.children.size > 0
    if (isOpen ? names > limits.ignoredFolderNames : here > limits.ignoredFolderNames || all > limits.ignoredNames)
      return names > 0
    ignoredNames.set(ignoredIn, here).set('', all)
    return false
  }

  #updateFolder(folder: Folder, stats: Stats, closedWith: number | undefined, place: Place, sweep: Sweep): void {
    const { content: before, path, stamp } = folder
    const isAsSeen = before.kind === 'folder' && isCurrent(stamp, stats)
    const after = closedWith !== undefined ? IGNORED : isAsSeen ? before : folderOf(folder.absolute, stats)
    const hasChanged = before.kind === 'unknown' ? stamp !== undefined && !matches(stamp, stats) : !same(before, after)
    if (hasChanged && path !== '') {
      const hasShrunk = folder.closedWith !== undefined && (closedWith ?? 0) < folder.closedWith
      sweep.sightings.push({
        path,
        before,
        after,
        at: place.at,
        group: place.ignoredIn,
        doubt: hasShrunk ? 'removal' : undefined,
      })
    }
    if (!same(before, after) && path !== '') sweep.updates.set(path, place.ignoredIn === undefined ? after : undefined)
    Object.assign(folder, { content: after, closedWith, stamp: stampOf(stats, sweep.startedAt) })
    if (closedWith === undefined) return
    folder.children.clear()
    folder.unlisted = IGNORED
  }

  /** Returns the names that are new, or are of another type now. */
  #relist(folder: Folder, entries: readonly Dirent[], place: Place, sweep: Sweep): string[] {
    const { children } = folder
    const types = new Map(entries.map((entry) => [entry.name, this.#typeOf(folder.path + entry.name, entry)]))
    for (const [name, child] of children) {
      if (types.get(name) === child.type) continue
      this.#remove(child, place, sweep)
      children.delete(name)
    }
    const added = [...types].filter(([name]) => !children.has(name))
    for (const [name, type] of added) {
      const [absolute, path, content] = [`${folder.absolute}/${name}`, folder.path + name, folder.unlisted]
      if (type === 'skipped') children.set(name, { type, path })
      else if (type === 'folder') children.set(name, newFolder(absolute, `${path}/`, content))
      else children.set(name, { type, absolute, path, content, stamp: undefined, isMatched: false, isFollowed: false })
    }
    folder.unlisted = ABSENT
    return added.map(([name]) => name)
  }

  #typeOf(path: string, entry: Dirent): Child['type'] {
    if (isGit(entry.name) || this.#excluded.includes(path)) return 'skipped'
    return entry.isDirectory() ? 'folder' : entry.isFile() || entry.isSymbolicLink() ? 'file' : 'skipped'
  }

  #remove(child: Child, place: Place, sweep: Sweep): void {
    const { path } = child
    const gone = { path, after: ABSENT, at: place.at }
    if (child.type === 'skipped') {
      if (/(^|\/)\.git$/.test(path)) sweep.sightings.push({ ...gone, before: unknown('git') })
      return
    }
    sweep.updates.set(path, undefined)
    if (child.type === 'folder') {
      const isRepository = child.children.has('.git')
      const ignoredIn = isRepository ? undefined : (place.ignoredIn ?? (child.isMatched ? path : undefined))
      for (const inner of child.children.values()) this.#remove(inner, { ...place, ignoredIn }, sweep)
      if (child.stamp) sweep.sightings.push({ ...gone, before: child.content, group: ignoredIn })
    } else if (child.stamp) {
      if (child.isFollowed) sweep.inodes.add(child.stamp.ino)
      sweep.sightings.push({
        ...gone,
        before: child.content,
        group: child.isFollowed ? undefined : groupOf(path, place),
      })
    } else if (isMisread(path)) sweep.sightings.push({ ...gone, before: unknown('unreadable') })
  }
}
