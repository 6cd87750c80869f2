import { hashOf } from '../disk.ts'
import { MIB } from '../limits.ts'
import { AMONG, type Database } from './database.ts'

/** What it would mean to lose a copy. The lower is pruned first, and a last copy never. */
export const WORTH = {
  /** A call replaced or made it. */
  captured: 0,
  /** A restore replaced it, so an undo needs it. */
  replaced: 1,
  /** A restore replaced it against a conflict or a doubt: it may be someone's work, and nowhere else. */
  lastCopy: 2,
} as const

export type Worth = (typeof WORTH)[keyof typeof WORTH]

/** The disk's free space is read again after so many bytes, or after this share of what was spare. Each time costs a commit. */
const MEASURE_EVERY_BYTES = 32 * MIB
const MEASURE_EVERY_SHARE = 1 / 16

/** What a copy takes beside its bytes, in rows and indexes. */
const OVERHEAD_BYTES = 400

const UNUSED = `NOT EXISTS (SELECT 1 FROM holds WHERE content = contents.id)
  AND NOT EXISTS (SELECT 1 FROM baselines WHERE content = contents.id)`

/**
 * The bytes of files, once for each hash. They stay while a workspace's baseline has them, or a family holds them. A
 * family is a session with its forks.
 */
export class Contents {
  /** What `capture` may add before it looks at the disk again. */
  #allowance = 0

  constructor(private readonly database: Database) {}

  /** Marks a session's family as used now, and returns the family's id. */
  family(name: string, session: string): number {
    const database = this.database
    database.write(
      `INSERT INTO families (name, used) VALUES (?, (SELECT coalesce(max(used), 0) + 1 FROM families))
       ON CONFLICT (name) DO UPDATE SET used = excluded.used`,
      name,
    )
    const id = database.get<{ id: number }>('SELECT id FROM families WHERE name = ?', name)?.id ?? 0
    database.write('INSERT OR IGNORE INTO sessions VALUES (?, ?)', session, id)
    return id
  }

  /** Keeps a copy, unless that would leave the disk too little room. */
  capture(hash: string, bytes: Uint8Array): boolean {
    // A page is on the disk twice until SQLite has moved it from its log into the file.
    const cost = 2 * (bytes.length + OVERHEAD_BYTES)
    if (cost > this.#allowance) {
      if (this.sizeOf(hash) !== undefined) return true
      this.database.commit()
      const { spare } = this.database.diskRoom()
      this.#allowance = Math.min(spare, cost + Math.min(MEASURE_EVERY_BYTES, spare * MEASURE_EVERY_SHARE))
      if (cost > this.#allowance) return false
    }
    if (this.#add(hash, bytes)) this.#allowance -= cost
    return true
  }

  /** Keeps a copy that a restore needs. One that is there already is not trusted. */
  put(hash: string, bytes: Uint8Array): void {
    if (this.#add(hash, bytes) || this.get(hash)) return
    this.database.write('INSERT OR REPLACE INTO bytes SELECT id, ? FROM contents WHERE hash = unhex(?)', bytes, hash)
  }

  hold(family: number, hash: string, worth: Worth): void {
    this.database.write(
      `INSERT INTO holds SELECT id, ?, ?, ? FROM contents WHERE hash = unhex(?)
       ON CONFLICT DO UPDATE SET worth = max(worth, excluded.worth), since = excluded.since`,
      family,
      worth,
      Date.now(),
      hash,
    )
  }

  /** Undefined when there is no copy. */
  sizeOf(hash: string): number | undefined {
    return this.database.get<{ size: number }>('SELECT size FROM contents WHERE hash = unhex(?)', hash)?.size
  }

  /** Undefined when it was pruned or is damaged. */
  get(hash: string): Uint8Array | undefined {
    const row = this.database.get<{ data: Uint8Array | null }>(
      'SELECT data FROM bytes JOIN contents ON id = content WHERE hash = unhex(?)',
      hash,
    )
    // Some versions of Node store an empty blob as null.
    const bytes = row && (row.data ?? new Uint8Array())
    return bytes && hashOf(bytes) === hash ? bytes : undefined
  }

  bytesWorth(worth: Worth): number {
    const sql = 'SELECT total(size) AS size FROM contents WHERE id IN (SELECT content FROM holds WHERE worth >= ?)'
    return this.database.get<{ size: number }>(sql, worth)?.size ?? 0
  }

  /** Deletes those of `ids` that nothing needs, or else all such. */
  sweep(ids?: readonly number[]): void {
    const among = ids ? `id ${AMONG} AND` : ''
    const values = ids ? [JSON.stringify(ids)] : []
    const unused = `contents WHERE ${among} ${UNUSED}`
    this.database.write(`DELETE FROM bytes WHERE content IN (SELECT id FROM ${unused})`, ...values)
    this.database.write(`DELETE FROM ${unused}`, ...values)
  }

  /** False when the store knows that hash already. */
  #add(hash: string, bytes: Uint8Array): boolean {
    const { database } = this
    const id = database.write('INSERT OR IGNORE INTO contents (hash, size) VALUES (unhex(?), ?)', hash, bytes.length)
    if (id !== 0) database.write('INSERT OR REPLACE INTO bytes VALUES (?, ?)', id, bytes)
    return id !== 0
  }
}
