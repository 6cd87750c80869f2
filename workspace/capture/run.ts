import { dirname, resolve } from 'node:path'
import { ABSENT, type Content, isFolderPath, type Transition, unknown } from '../content.ts'
import { realPathOf, spelledOnDisk, tryStat } from '../disk.ts'
import { MIB } from '../limits.ts'
import { contains, foldersAbove, isArchive, pathIn } from '../paths.ts'
import type { Gap, NewChange } from '../store/journal.ts'
import type { Store } from '../store/store.ts'
import { beforePattern, pathsNamedBy } from './command-line.ts'
import { type Copy, changeBetween, copyOf, ctimeAt, keep } from './copies.ts'
import type { Suspect } from './ownership.ts'
import type { Sighting } from './survey.ts'
import type { Surveyor } from './surveyor.ts'

/** Whose files these are. */
export interface Owner {
  /** The real path of the workspace. */
  root: string
  session: string
  /** Shared by a session and its forks, whose copies are pruned together. */
  family: string
}

/** On whose account a tool runs. */
export interface Account extends Owner {
  call: string
  /** The real path of the session's present working directory, where that is not `root`. */
  directory?: string | undefined
}

/** A tool that may write anywhere. */
export interface Command {
  /** A shell's command line, or else the tool's name. */
  text: string
  isShell: boolean
  isBackground?: boolean | undefined
  /** Where the command starts, if not in the session's working directory. */
  directory?: string | undefined
}

export type SeenChange = NewChange & Pick<Sighting, 'isRenamed'>

/** The most that the ignored files which one command names may take in memory. */
const MAX_HELD_BYTES = 200 * MIB

/** The folders in which a session's changes are captured: its workspace and its working directory. */
export function foldersOf({ root, directory = root }: Pick<Account, 'root' | 'directory'>): string[] {
  return contains(root, directory) ? [root] : [root, directory]
}

/** One run of one tool, from before it starts until its changes are in the journal. */
export class Run implements Suspect {
  readonly id: number
  readonly store: Store
  readonly family: number
  readonly root: string
  readonly session: string
  readonly call: string
  readonly folders: string[]
  /** False for a file tool. */
  readonly isCommand: boolean
  readonly isShell: boolean
  readonly isBackground: boolean
  readonly named = new Set<string>()
  readonly foldersOfNamed = new Set<string>()
  /** Of the folders, those that are compared around a command, from the moment at which each was scanned. */
  readonly watched = new Set<string>()
  startedAt: number = Number.POSITIVE_INFINITY
  endedAt: number | undefined
  gap: Gap | undefined
  /** By path: what a file tool is about to write, or the ignored files that a command names. */
  readonly #copies = new Map<string, Copy>()
  /** What a command names where no scan looks, and that was there before it. */
  readonly #unseen: string[] = []
  /** It names a folder from which files can go unseen. */
  #namesBlindFolder = false
  readonly #sureChanges = new Map<string, number[]>()
  readonly #unknownPaths = new Set<string>()

  constructor(account: Account, command: Command | undefined, store: Store) {
    const { root, session, call } = account
    this.store = store
    this.family = store.contents.family(account.family, session)
    this.id = store.journal.startRun({ call, family: this.family, root, command: command?.text })
    this.root = root
    this.session = session
    this.call = call
    this.folders = foldersOf(account)
    this.isCommand = command !== undefined
    this.isShell = command?.isShell === true
    this.isBackground = command?.isBackground === true
    const directory = realPathOf(command?.directory ?? account.directory ?? root)
    if (command && !this.folderOf(directory)) this.gap = 'elsewhere'
    for (const path of command?.isShell ? pathsNamedBy(command.text, directory) : []) this.#name(path)
  }

  /** The folder that answers for a path. */
  folderOf(absolute: string): string | undefined {
    return this.folders.find((folder) => contains(folder, absolute))
  }

  isWriting(absolute: string): boolean {
    if (this.isCommand) return false
    const path = pathIn(this.root, absolute)
    return this.#copies.has(path) || this.#copies.has(`${path}/`)
  }

  /** Copies the file that a tool is about to write, and notes the folders that it will have to make. */
  expectWrite(absolute: string, fileBytes: number): [path: string, copy: Copy][] {
    const path = pathIn(this.root, spelledOnDisk(absolute))
    if (this.#copies.has(path)) return []
    const missing = foldersAbove(path).filter((folder) => !tryStat(resolve(this.root, folder)))
    const paths = this.folderOf(resolve(this.root, path)) ? [...missing.reverse(), path] : [path]
    const copies = paths.map((one): [string, Copy] => [one, this.#copy(one, fileBytes)])
    for (const [one, copy] of copies) this.#copies.set(one, copy)
    return copies
  }

  /** What a file tool has changed, with the copies kept. */
  writes(store: Store, fileBytes: number): Transition[] {
    return [...this.#copies].flatMap(([named, before]) => {
      // A file system may store a new name in another Unicode form.
      const path = pathIn(this.root, spelledOnDisk(resolve(this.root, named))) + (isFolderPath(named) ? '/' : '')
      return changeBetween(store, this.family, path, before, this.#copy(path, fileBytes)) ?? []
    })
  }

  /** Copies the files that the command names and that the survey does not follow. */
  copyIgnored(surveyor: Surveyor, fileBytes: number): void {
    let held = 0
    for (const absolute of this.named) {
      if (this.folderOf(absolute) !== surveyor.root) continue
      if (surveyor.isBlindAt(pathIn(surveyor.root, beforePattern(absolute)))) this.#noteUnseen(absolute)
      const known = surveyor.contentAt(pathIn(surveyor.root, absolute))
      if (known?.kind === 'file' || known?.kind === 'link' || tryStat(absolute)?.isDirectory()) continue
      const path = pathIn(this.root, absolute)
      const copy = this.#copy(path, Math.min(fileBytes, MAX_HELD_BYTES - held))
      held += copy.bytes?.length ?? 0
      if (copy.content.kind !== 'unknown') this.#copies.set(path, copy)
    }
  }

  /** Puts what the copies show in the place of what the survey could not read. */
  refine(store: Store, sightings: readonly Sighting[], surveyor: Surveyor, fileBytes: number): Sighting[] {
    const byPath = new Map(sightings.map((sighting) => [sighting.path, sighting]))
    for (const [own, before] of this.#copies) {
      const absolute = resolve(this.root, own)
      const ctimeMs = ctimeAt(absolute)
      if (this.folderOf(absolute) !== surveyor.root || (ctimeMs === undefined && before.ctimeMs === undefined)) continue
      const path = pathIn(surveyor.root, absolute)
      const seen = byPath.get(path)
      const isFollowed = seen && seen.before.kind !== 'unknown' && seen.after.kind !== 'unknown'
      if (isFollowed || tryStat(absolute)?.isDirectory()) {
        this.#copies.delete(own)
        continue
      }
      const after = this.#copy(own, fileBytes)
      this.#copies.set(own, after)
      const change = changeBetween(store, this.family, path, before, after)
      if (change) byPath.set(path, { ...change, at: seen?.at ?? ctimeMs, doubt: seen?.doubt })
      else byPath.delete(path)
    }
    return [...byPath.values()]
  }

  /** What the command has removed where no scan looks. A file that it made may be all that is left of that. */
  unseenRemovals(): Transition[] {
    const gone = this.#unseen.filter((absolute) => !tryStat(absolute))
    return gone.map((absolute) => {
      const [path, isInside] = [pathIn(this.root, absolute), this.folderOf(absolute) !== undefined]
      return { path: isInside ? `${path}/` : path, before: unknown(isInside ? 'ignored' : 'outside'), after: ABSENT }
    })
  }

  /** A path that the run changed both surely and unsurely may have been seen half written, so all of it is unsure. */
  record(store: Store, change: SeenChange): void {
    const { journal } = store
    const { path, before, after } = change
    if (before.kind === 'unknown' && after.kind === 'unknown' && !change.doubt) {
      if (this.#unknownPaths.has(path)) return
      this.#unknownPaths.add(path)
    }
    const held = (content: Content): Content => keep(store, this.family, { content })
    const mayBeLastForm = this.#namesBlindFolder && before.kind === 'absent' && isArchive(path)
    const doubt = change.doubt ?? (mayBeLastForm ? 'last-form' : change.isRenamed ? 'renamed' : undefined)
    const id = journal.addChange(this.id, { ...change, doubt, before: held(before), after: held(after) })
    const sure = this.#sureChanges.get(path) ?? []
    if (change.unsure) for (const earlier of sure.splice(0)) journal.makeUnsure(earlier)
    else this.#sureChanges.set(path, [...sure, id])
  }

  #noteUnseen(absolute: string): void {
    const isFolder = tryStat(beforePattern(absolute))?.isDirectory() === true
    this.#namesBlindFolder ||= isFolder
    // A named file in the workspace is copied instead.
    if (tryStat(absolute) && (isFolder || !this.folderOf(absolute))) this.#unseen.push(absolute)
  }

  #copy(path: string, fileBytes: number): Copy {
    const absolute = resolve(this.root, path)
    return this.folderOf(absolute)
      ? copyOf(this.root, path, fileBytes)
      : { content: unknown('outside'), ctimeMs: ctimeAt(absolute) }
  }

  /** A command that writes to a link writes to the link's target. */
  #name(typed: string): void {
    const stats = tryStat(typed)
    const own = stats || !this.folderOf(typed) ? spelledOnDisk(typed) : typed
    for (const absolute of stats?.isSymbolicLink() ? [own, realPathOf(own)] : [own]) {
      const folder = this.folderOf(absolute)
      if (folder === undefined) {
        this.#noteUnseen(absolute)
        continue
      }
      this.named.add(absolute)
      for (let above = dirname(absolute); above.length > folder.length; above = dirname(above))
        this.foldersOfNamed.add(above)
    }
  }
}
