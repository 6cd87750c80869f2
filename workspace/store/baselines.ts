import type { Content } from '../content.ts'
import type { Database } from './database.ts'

/** The paths that are to change in a baseline. Undefined takes one out. */
export type BaselineUpdates = Map<string, Content | undefined>

/**
 * Each workspace as it was last scanned. A baseline keeps the copies that the next command's changes will need, and
 * shows after a crash what the commands that were running have done.
 */
export class Baselines {
  #released: number[] = []

  constructor(private readonly database: Database) {}

  /** Undefined once it has been pruned. An id is never given out again. */
  idOf(root: string): number | undefined {
    return this.database.get<{ id: number }>('SELECT id FROM workspaces WHERE root = ?', root)?.id
  }

  read(root: string): Map<string, Content> | undefined {
    const id = this.idOf(root)
    if (id === undefined) return undefined
    const rows = this.database.all<{ path: string; value: string }>(
      'SELECT path, value FROM baselines WHERE workspace = ?',
      id,
    )
    return new Map(rows.map(({ path, value }) => [path, JSON.parse(value)]))
  }

  /** Marks the baseline as used now, and returns its id. */
  update(root: string, updates: BaselineUpdates): number {
    const database = this.database
    const isNew = this.idOf(root) === undefined
    database.write(
      `INSERT INTO workspaces (root, used) VALUES (?, (SELECT coalesce(max(used), 0) + 1 FROM workspaces))
       ON CONFLICT (root) DO UPDATE SET used = excluded.used`,
      root,
    )
    const id = this.idOf(root) ?? 0
    if (updates.size === 0) return id
    const rows = `{${Array.from(updates, ([path, content]) => `${JSON.stringify(path)}:${JSON.stringify(content ?? null)}`)}}`
    const takeOut =
      'DELETE FROM baselines WHERE workspace = ? AND path IN (SELECT key FROM json_each(?)) RETURNING content'
    const old = isNew ? [] : database.all<{ content: number | null }>(takeOut, id, rows)
    for (const { content } of old) if (content !== null) this.#released.push(content)
    database.write(
      `INSERT OR REPLACE INTO baselines SELECT ?, key, value, (SELECT id FROM contents WHERE hash = unhex(value ->> 'hash'))
       FROM json_each(?) WHERE value IS NOT NULL`,
      id,
      rows,
    )
    return id
  }

  /** Least recently used first. */
  roots(): string[] {
    return this.database.column('SELECT root FROM workspaces ORDER BY used')
  }

  drop(root: string): void {
    this.database.write('DELETE FROM baselines WHERE workspace = ?', this.idOf(root) ?? null)
    this.database.write('DELETE FROM workspaces WHERE root = ?', root)
  }

  /** The contents that baselines have let go of since this was last asked. */
  takeReleased(): number[] {
    return this.#released.splice(0)
  }
}
