import { closeSync, mkdirSync, openSync, renameSync, rmSync, statfsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { DatabaseSync, type SQLInputValue, type StatementSync } from 'node:sqlite'
import { statOf } from '../disk.ts'
import { MIB } from '../limits.ts'

const SETTINGS = `
  PRAGMA busy_timeout = 3000;
  PRAGMA page_size = 16384;
  PRAGMA auto_vacuum = INCREMENTAL;
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = NORMAL;
  PRAGMA journal_size_limit = 8388608;
  PRAGMA cache_size = -16384;
`

/** In SQL, for a list that is given as JSON text. */
export const AMONG = 'IN (SELECT value FROM json_each(?))'

const CORRUPT = 11
const FULL = 13
const NOT_A_DATABASE = 26

const resultOf = (error: unknown): number => ((error as { errcode?: number }).errcode ?? 0) & 0xff

export const isDamage = (error: unknown): boolean => [CORRUPT, NOT_A_DATABASE].includes(resultOf(error))

export const isStoreFull = (error: unknown): boolean => resultOf(error) === FULL

const fileIn = (folder: string): string => join(folder, 'store.sqlite')

export const damagedIn = (folder: string): string => join(folder, 'damaged.sqlite')

export const hasStore = (folder: string): boolean => statOf(fileIn(folder)) !== undefined

/** Keeps a damaged store for the user to salvage, and makes room for a new one. */
export function setAside(folder: string): void {
  const file = fileIn(folder)
  if (statOf(file)) renameSync(file, damagedIn(folder))
  for (const suffix of ['-wal', '-shm']) rmSync(file + suffix, { force: true })
}

/** The one SQLite file of contents and journal. Writes gather in one transaction until someone commits. */
export class Database {
  readonly #file: string
  readonly #inode: number | undefined
  readonly #identity: string
  readonly #sqlite: DatabaseSync
  readonly #statements = new Map<string, StatementSync>()
  #writing = false

  constructor(folder: string) {
    this.#file = fileIn(folder)
    mkdirSync(dirname(folder), { recursive: true })
    mkdirSync(folder, { recursive: true, mode: 0o700 })
    // SQLite gives its side files the mode of this one.
    if (!statOf(this.#file)) closeSync(openSync(this.#file, 'a', 0o600))
    const stats = statOf(this.#file)
    this.#inode = stats?.ino
    this.#identity = `${stats?.ino} ${stats?.birthtimeMs}`
    this.#sqlite = new DatabaseSync(this.#file)
    try {
      this.#sqlite.exec(SETTINGS)
    } catch (error) {
      this.#sqlite.close()
      throw error
    }
  }

  /** The user may delete the store at any time, and an open handle would not notice. */
  get removed(): boolean {
    return statOf(this.#file)?.ino !== this.#inode
  }

  /** Ids from another opening of the store hold in this one, unless the store was deleted or set aside in between. */
  isSameFileAs(other: Database): boolean {
    return this.#identity === other.#identity
  }

  /** What the rows take, whether or not they are committed. */
  get usedBytes(): number {
    const sql = `SELECT (page_count - freelist_count) * page_size AS bytes
      FROM pragma_page_count, pragma_freelist_count, pragma_page_size`
    return this.get<{ bytes: number }>(sql)?.bytes ?? 0
  }

  /** What is free on the store's disk, and how much of that a capture may take: all but a tenth of the disk, or 1 GiB. */
  diskRoom(): { free: number; spare: number } {
    const { bavail, blocks, bsize } = statfsSync(dirname(this.#file))
    return { free: bavail * bsize, spare: bavail * bsize - Math.min((blocks * bsize) / 10, 1024 * MIB) }
  }

  all<Row>(sql: string, ...values: SQLInputValue[]): Row[] {
    return this.#prepared(sql).all(...values) as Row[]
  }

  get<Row>(sql: string, ...values: SQLInputValue[]): Row | undefined {
    return this.#prepared(sql).get(...values) as Row | undefined
  }

  /** For a query of one column. */
  column<Value>(sql: string, ...values: SQLInputValue[]): Value[] {
    return this.all<object>(sql, ...values).flatMap(Object.values)
  }

  /** Returns the id of the row that it inserted, or 0 if it changed none. */
  write(sql: string, ...values: SQLInputValue[]): number {
    this.begin()
    const { changes, lastInsertRowid } = this.#prepared(sql).run(...values)
    return changes > 0 ? Number(lastInsertRowid) : 0
  }

  /** Several statements without values. */
  script(sql: string): void {
    this.begin()
    this.#sqlite.exec(sql)
  }

  /** From now until the commit, no other process writes. */
  begin(): void {
    if (!this.#writing) this.#sqlite.exec('BEGIN IMMEDIATE')
    this.#writing = true
  }

  /** What is committed survives the death of the process. */
  commit(): void {
    if (!this.#writing) return
    this.#sqlite.exec('COMMIT')
    this.#writing = false
  }

  /** Commits a write and waits for the disk, so that it and all before it survive a power cut too. */
  durably(write: () => void): void {
    this.commit()
    this.#sqlite.exec('PRAGMA synchronous = FULL')
    write()
    this.commit()
    this.#sqlite.exec('PRAGMA synchronous = NORMAL')
  }

  /** Gives the room of deleted rows back to the disk. */
  shrink(): void {
    this.commit()
    this.#sqlite.exec('PRAGMA incremental_vacuum; PRAGMA wal_checkpoint(TRUNCATE)')
  }

  /** Writes the file anew, so that nothing of a deleted row stays in it or in its log. */
  rebuild(): void {
    this.commit()
    this.#sqlite.exec('VACUUM')
    if (this.get<{ busy: number }>('PRAGMA wal_checkpoint(TRUNCATE)')?.busy)
      throw new Error('Another process is using the store')
  }

  close(): void {
    this.#sqlite.close()
  }

  #prepared(sql: string): StatementSync {
    const statement = this.#statements.get(sql) ?? this.#sqlite.prepare(sql)
    this.#statements.set(sql, statement)
    return statement
  }
}
