/**
 * Converts the store of release 0.1.0. Its copies stay where they are. It had no changes of folders, but counted those
 * that were missing above an absent file, and it did not note which changes a restore had left on disk.
 */
import { ABSENT, type Content, type Source, type Transition } from '../content.ts'
import { hashOf } from '../disk.ts'
import { foldersAbove } from '../paths.ts'
import { Contents, WORTH } from './contents.ts'
import type { Database } from './database.ts'
import { Journal } from './journal.ts'
import { type Effect, type Manifest, Manifests, type Rewrite } from './manifests.ts'

type OldContent = Content & { missingFolders?: number; isFolder?: true }

interface OldTransition {
  path: string
  before: OldContent
  after: OldContent
  source: Source
}

interface OldManifest extends Omit<Manifest, 'rewrites'> {
  rewrites: (OldTransition & { effects: Effect[] })[]
}

const TABLES = ['holders', 'holds', 'runs', 'changes', 'restores']

/** The first schema knew no permissions of folders. */
const FOLDER: Content = { kind: 'folder', mode: 0o755 }

export function setFirstSchemaAside(database: Database): boolean {
  if (!database.get("SELECT 1 FROM sqlite_schema WHERE name = 'restores'")) return false
  database.script('DROP INDEX runs_by_call; DROP INDEX changes_by_call')
  for (const table of TABLES) database.script(`ALTER TABLE ${table} RENAME TO old_${table}`)
  return true
}

/** The folders that come and go with a file, and then the file. */
function converted({ path, before, after }: OldTransition): Transition[] {
  const missingAbove = (content: OldContent): string[] => foldersAbove(path).slice(0, content.missingFolders ?? 0)
  const made = [...missingAbove(before), ...(after.isFolder ? [`${path}/`] : [])]
  const removed = [...missingAbove(after), ...(before.isFolder ? [`${path}/`] : [])]
  const plain = (content: OldContent): Content => (content.kind === 'absent' ? ABSENT : content)
  return [
    ...made.filter((folder) => !removed.includes(folder)).map((path) => ({ path, before: ABSENT, after: FOLDER })),
    ...removed.filter((folder) => !made.includes(folder)).map((path) => ({ path, before: FOLDER, after: ABSENT })),
    { path, before: plain(before), after: plain(after) },
  ]
}

/** Returns the new ids of each old change, and the hashes of all that the calls saw or made. */
function copyChanges(database: Database): { ids: Map<number, number[]>; hashes: Set<string> } {
  type Row = { id: number; run: number; doubt: string | null } & Record<keyof OldTransition, string>
  const rows = database.all<Row>(
    'SELECT *, (SELECT min(id) FROM runs WHERE call = old_changes.call) AS run FROM old_changes ORDER BY id',
  )
  const journal = new Journal(database)
  const [ids, hashes] = [new Map<number, number[]>(), new Set<string>()]
  for (const { id, run, path, doubt, ...row } of rows) {
    const source = row.source as Source
    const old = { path, before: JSON.parse(row.before), after: JSON.parse(row.after), source }
    for (const { hash } of [old.before, old.after]) hashes.add(hash)
    const more = { source, unsure: doubt === 'shared', doubt: doubt === 'moved-in' ? doubt : undefined } as const
    const added = converted(old).map((transition) => journal.addChange(run, { ...transition, ...more }))
    ids.set(id, added)
  }
  return { ids, hashes }
}

export function copyFirstSchema(database: Database): void {
  database.script(`
    INSERT INTO families (id, name, used) SELECT id, name, used FROM old_holders WHERE name NOT LIKE 'workspace %';
    INSERT INTO holds SELECT content, holder, ${WORTH.captured}, since FROM old_holds
      WHERE holder IN (SELECT id FROM families);
    INSERT INTO runs (id, call, gap) SELECT id, call, gap FROM old_runs;
    INSERT INTO runs (call) SELECT DISTINCT call FROM old_changes WHERE call NOT IN (SELECT call FROM old_runs)`)
  const { ids, hashes } = copyChanges(database)
  const manifests = new Manifests(database)
  for (const { id } of database.all<{ id: string }>('SELECT id FROM old_restores ORDER BY rowid')) {
    const row = database.get<{ hash: string | null; manifest: string }>('SELECT * FROM old_restores WHERE id = ?', id)
    if (!row || (row.hash !== null && hashOf(row.manifest) !== row.hash)) continue
    const old: OldManifest = JSON.parse(row.manifest)
    const rewrites = old.rewrites.flatMap((rewrite): Rewrite[] => {
      // Each undo repeated the effects of all before it.
      const effects = [...new Map(rewrite.effects.map(([change, onDisk]) => [change, onDisk]))].flatMap(
        ([change, onDisk]) => ids.get(change)?.map((id): Effect => [id, onDisk]) ?? [],
      )
      const own = ({ path }: Transition): Effect[] => (path === rewrite.path ? effects : [])
      return converted(rewrite).map((transition) => ({
        ...transition,
        source: rewrite.source,
        effects: own(transition),
      }))
    })
    const manifest = { ...old, lastChange: ids.get(old.lastChange)?.at(-1) ?? 0, rewrites }
    // Bytes that a restore replaced and no call had seen were someone's own work.
    const replaced = rewrites.flatMap(({ before }) => (before.kind === 'file' ? [before.hash] : []))
    for (const hash of replaced) {
      database.write(
        'UPDATE holds SET worth = max(worth, ?) WHERE content = (SELECT id FROM contents WHERE hash = unhex(?))',
        hashes.has(hash) ? WORTH.replaced : WORTH.lastCopy,
        hash,
      )
    }
    manifests.intend(manifest, null)
    if (row.hash !== null) manifests.conclude(manifest, row.hash)
  }
  for (const table of TABLES) database.script(`DROP TABLE old_${table}`)
  new Contents(database).sweep()
}
