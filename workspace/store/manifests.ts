import { hashesOf, type Source, type Transition } from '../content.ts'
import { hashOf } from '../disk.ts'
import type { Checkout } from '../git/repository.ts'
import { WORTH } from './contents.ts'
import type { Database } from './database.ts'

/** A change that is put back or taken out. `kept`: it belongs to a branch whose files the user had kept. */
export type Effect = [change: number, onDisk: boolean, kept?: true]

/** What a restore did to one path. */
export interface Rewrite extends Transition {
  source: Source
  effects: Effect[]
  /** Of the repository around the path, at the time. */
  checkout?: Checkout | undefined
  /** This restore or an earlier one has moved the path's changes from under later ones, or onto another branch. */
  isOutOfOrder?: boolean
  /** It overwrote a conflict. */
  isForced?: boolean
}

export interface Manifest {
  id: string
  session: string
  root: string
  /** The newest change in the journal when the restore was made. */
  lastChange: number
  rewrites: Rewrite[]
  /** What an undo should have done and could not. It can be forced afterwards. */
  missed?: Rewrite[]
  /** The reverse of what the restore before it had missed. Nothing was to write, but the next undo tries again. */
  dormant?: Rewrite[]
}

/** What restores did. A session's log names a manifest by its hash. */
export class Manifests {
  constructor(private readonly database: Database) {}

  /** What a restore is about to write. */
  intend(manifest: Manifest, family: number | null): void {
    const sql = 'INSERT INTO restores (id, family, manifest) VALUES (?, ?, ?)'
    this.database.write(sql, manifest.id, family, JSON.stringify(manifest))
  }

  /** What it wrote, which the journal then follows. Returns the hash that names it. */
  conclude(manifest: Manifest, name?: string): string {
    const text = JSON.stringify(manifest)
    const checksum = hashOf(text)
    const moved = [...manifest.rewrites, ...(manifest.missed ?? []), ...(manifest.dormant ?? [])]
    this.database.write(
      `UPDATE restores SET hash = ?, checksum = ?, manifest = ?, has_last_copy = EXISTS (
         SELECT 1 FROM json_each(?) JOIN contents ON contents.hash = unhex(value) JOIN holds ON content = contents.id
         WHERE worth = ${WORTH.lastCopy})
       WHERE id = ?`,
      name ?? checksum,
      checksum,
      text,
      JSON.stringify(hashesOf(moved)),
      manifest.id,
    )
    this.#setOnDisk(manifest, everyEffectOf(manifest.rewrites))
    return name ?? checksum
  }

  /** After a rollback. */
  withdraw(id: string): void {
    const found = this.byId(id)
    const effects = found?.hash ? everyEffectOf(found.manifest.rewrites) : []
    if (found) this.#setOnDisk(found.manifest, effects.map(inverseOf))
    this.database.write('DELETE FROM restores WHERE id = ?', id)
  }

  /** `hash` is null while the restore has not concluded. */
  byId(id: string): { hash: string | null; manifest: Manifest } | undefined {
    const row = this.database.get<{ hash: string | null; manifest: string }>('SELECT * FROM restores WHERE id = ?', id)
    return row && { hash: row.hash, manifest: JSON.parse(row.manifest) }
  }

  /** Undefined when it was pruned or is damaged. */
  byHash(hash: string): Manifest | undefined {
    return this.#checked('hash = ?', hash)[0]
  }

  byNumber(number: number): Manifest | undefined {
    return this.#checked('number = ?', number)[0]
  }

  /** Oldest first. */
  inFamilyOf(run: number): Manifest[] {
    return this.#checked('family = (SELECT family FROM runs WHERE id = ?)', run)
  }

  #checked(condition: string, value: string | number): Manifest[] {
    const sql = `SELECT * FROM restores WHERE ${condition} ORDER BY number`
    const rows = this.database.all<{ checksum: string; manifest: string }>(sql, value)
    return rows.flatMap(({ manifest, checksum }) => (hashOf(manifest) === checksum ? JSON.parse(manifest) : []))
  }

  /** A kept change that is put back is kept again, as if no restore had moved it. */
  #setOnDisk({ id }: Manifest, effects: readonly Effect[]): void {
    for (const [change, onDisk, kept] of effects) {
      this.database.write(
        'UPDATE changes SET on_disk = ?, moved_by = (SELECT number FROM restores WHERE id = ?) WHERE id = ?',
        Number(onDisk),
        kept && onDisk ? null : id,
        change,
      )
    }
  }
}

export const inverseOf = ([change, onDisk, kept]: Effect): Effect =>
  kept ? [change, !onDisk, kept] : [change, !onDisk]

const everyEffectOf = (rewrites: readonly Rewrite[]): Effect[] => rewrites.flatMap(({ effects }) => effects)

/** The last word on each change. */
export const effectsOf = (rewrites: readonly Rewrite[]): Effect[] => [
  ...new Map(everyEffectOf(rewrites).map((effect) => [effect[0], effect])).values(),
]
