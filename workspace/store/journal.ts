import type { Source, Transition } from '../content.ts'
import type { GitEvent } from '../git/events.ts'
import type { Checkout } from '../git/repository.ts'
import { AMONG, type Database } from './database.ts'

/** Why the list may lack something. */
export type Gap =
  | 'uncaptured'
  | 'interrupted'
  | 'late'
  | 'too-many-files'
  | 'too-many-bytes'
  | 'disk-low'
  | 'home'
  | 'background'
  | 'elsewhere'
  | 'lost-restore'

/**
 * Why taking a change out could destroy something: the file came from a place that is not captured, or out of a stash
 * that is gone, or is an archive of a folder that is not watched. `removal` marks an ignored folder in which files were deleted,
 * and `renamed` a file that was captured under another name, which is at risk only if it cannot get back there.
 */
export type Doubt = 'moved-in' | 'unstashed' | 'last-form' | 'removal' | 'renamed'

export interface NewChange extends Transition {
  source: Source
  /** It may be someone else's work. */
  unsure?: boolean
  doubt?: Doubt | undefined
  /** Of the repository around the path, just before. */
  checkout?: Checkout | undefined
}

/** What one call did to one path. Ids grow with time. */
export interface FileChange extends NewChange {
  id: number
  run: number
  call: string
  command: string | undefined
  /** False while a restore has it taken out. */
  onDisk: boolean
  /** The number of the last restore that moved it. */
  movedBy: number | undefined
}

export interface NewRun {
  call: string
  family: number
  root: string
  command: string | undefined
}

/** A run for which a folder is being compared, or was when its process died. */
export interface Watch extends Omit<NewRun, 'command'> {
  run: number
  folder: string
  pid: number
  since: number
}

interface ChangeRow extends Record<'path' | 'before' | 'after' | 'call', string> {
  id: number
  run: number
  source: Source
  unsure: number
  doubt: Doubt | null
  checkout: string | null
  on_disk: number
  moved_by: number | null
}

/**
 * What calls changed, and whether each change is on disk now. One call can make many runs of tools, in code or through
 * a subagent. Call ids are unique everywhere, so a fork finds its parent's.
 */
export class Journal {
  constructor(private readonly database: Database) {}

  /** A run counts as interrupted until it ends. */
  startRun({ call, family, root, command }: NewRun): number {
    const sql = "INSERT INTO runs (call, family, root, command, gap) VALUES (?, ?, ?, ?, 'interrupted')"
    return this.database.write(sql, call, family, root, command ?? null)
  }

  /** The command's text is kept only if a row may have to name it. */
  endRun(run: number, gap: Gap | undefined): void {
    this.database.write(
      'UPDATE runs SET gap = ?, command = iif(EXISTS (SELECT 1 FROM changes WHERE run = runs.id), command, NULL) WHERE id = ?',
      gap ?? null,
      run,
    )
    this.database.write('DELETE FROM watches WHERE run = ?', run)
  }

  watch(run: number, folder: string): void {
    this.database.write('INSERT OR REPLACE INTO watches VALUES (?, ?, ?, ?)', run, folder, process.pid, Date.now())
  }

  unwatch({ run, folder }: Watch): void {
    this.database.write('DELETE FROM watches WHERE run = ? AND folder = ?', run, folder)
  }

  /** Oldest first. */
  watches(): Watch[] {
    return this.database.all(
      'SELECT run, folder, pid, since, call, family, root FROM watches JOIN runs ON id = run ORDER BY run',
    )
  }

  addGitEvent(run: number, event: GitEvent): void {
    const sql = "UPDATE runs SET git = json_insert(coalesce(git, '[]'), '$[#]', json(?)) WHERE id = ?"
    this.database.write(sql, JSON.stringify(event), run)
  }

  /** A command that is still watched may yet change more. */
  runsOf(calls: readonly string[]): { call: string; gap: Gap | null; git: GitEvent[] }[] {
    const rows = this.database.all<{ call: string; gap: Gap | null; git: string | null }>(
      `SELECT call, iif(id IN (SELECT run FROM watches), 'background', gap) AS gap, git FROM runs
       WHERE call ${AMONG} ORDER BY id`,
      JSON.stringify(calls),
    )
    return rows.map((row) => ({ ...row, git: JSON.parse(row.git ?? '[]') }))
  }

  /** Returns its id. */
  addChange(run: number, { path, before, after, source, unsure, doubt, checkout }: NewChange): number {
    return this.database.write(
      'INSERT INTO changes (run, path, before, after, source, unsure, doubt, checkout) VALUES (?, ?, ?, ?, ?, ?, ?, ?)',
      run,
      path,
      JSON.stringify(before),
      JSON.stringify(after),
      source,
      Number(unsure === true),
      doubt ?? null,
      checkout ? JSON.stringify(checkout) : null,
    )
  }

  /** For a path that a command changed both early and late. */
  makeUnsure(change: number): void {
    this.database.write('UPDATE changes SET unsure = 1 WHERE id = ?', change)
  }

  /** Oldest first, and only those after the change `since`. */
  changesOf(calls: readonly string[], since = 0): FileChange[] {
    return this.#changes(`call ${AMONG} AND changes.id > ?`, JSON.stringify(calls), since)
  }

  /** The changes that one of these restores was the last to take out or put back. */
  changesMovedBy(manifests: readonly string[]): FileChange[] {
    return this.#changes(`moved_by IN (SELECT number FROM restores WHERE hash ${AMONG})`, JSON.stringify(manifests))
  }

  /** The changes of some paths, in the family of a run. */
  changesAt(paths: readonly string[], run: number): FileChange[] {
    const condition = `path ${AMONG} AND family = (SELECT family FROM runs WHERE id = ?)`
    return this.#changes(condition, JSON.stringify(paths), run)
  }

  changesOfFamily(family: number): FileChange[] {
    return this.#changes('family = ?', family)
  }

  changesById(ids: readonly number[]): FileChange[] {
    return this.#changes(`changes.id ${AMONG}`, JSON.stringify(ids))
  }

  /** For changes that someone has taken out or put back by hand. */
  setOnDisk(change: number, onDisk: boolean): void {
    this.database.write('UPDATE changes SET on_disk = ? WHERE id = ?', Number(onDisk), change)
  }

  lastChange(): number {
    return this.database.get<{ seq: number }>("SELECT seq FROM sqlite_sequence WHERE name = 'changes'")?.seq ?? 0
  }

  #changes(condition: string, ...values: (string | number)[]): FileChange[] {
    const rows = this.database.all<ChangeRow>(
      `SELECT changes.*, call FROM changes JOIN runs ON runs.id = run WHERE ${condition} ORDER BY changes.id`,
      ...values,
    )
    // A command can be long, and have thousands of changes.
    const runs = this.database.all<{ id: number; command: string }>(
      `SELECT id, command FROM runs WHERE id ${AMONG} AND command IS NOT NULL`,
      JSON.stringify([...new Set(rows.map(({ run }) => run))]),
    )
    const commands = new Map(runs.map(({ id, command }) => [id, command]))
    return rows.map(({ id, run, call, path, source, ...row }) => ({
      id,
      run,
      call,
      path,
      source,
      before: JSON.parse(row.before),
      after: JSON.parse(row.after),
      unsure: row.unsure === 1,
      doubt: row.doubt ?? undefined,
      checkout: row.checkout === null ? undefined : JSON.parse(row.checkout),
      command: commands.get(run),
      onDisk: row.on_disk === 1,
      movedBy: row.moved_by ?? undefined,
    }))
  }
}
