import type { Database } from './database.ts'
import { copyFirstSchema, setFirstSchemaAside } from './first-schema.ts'

/** SQLite's `user_version`. The first schema had none, and reads as 0. */
const VERSION = 2

const TABLES = `
  CREATE TABLE IF NOT EXISTS contents (id INTEGER PRIMARY KEY, hash BLOB UNIQUE NOT NULL, size INTEGER NOT NULL);
  CREATE TABLE IF NOT EXISTS bytes (content INTEGER PRIMARY KEY, data BLOB);

  CREATE TABLE families (id INTEGER PRIMARY KEY, name TEXT UNIQUE NOT NULL, used INTEGER NOT NULL);
  CREATE TABLE sessions (id TEXT PRIMARY KEY, family INTEGER NOT NULL) WITHOUT ROWID;
  CREATE TABLE points (session TEXT NOT NULL, family INTEGER NOT NULL, calls TEXT NOT NULL);
  CREATE TABLE holds (content INTEGER, family INTEGER, worth INTEGER NOT NULL, since INTEGER NOT NULL,
    PRIMARY KEY (content, family)) WITHOUT ROWID;

  CREATE TABLE workspaces (id INTEGER PRIMARY KEY AUTOINCREMENT, root TEXT UNIQUE NOT NULL, used INTEGER NOT NULL);
  CREATE TABLE baselines (workspace INTEGER, path TEXT, value TEXT NOT NULL, content INTEGER,
    PRIMARY KEY (workspace, path)) WITHOUT ROWID;
  CREATE INDEX baselines_by_content ON baselines (content);

  CREATE TABLE runs (id INTEGER PRIMARY KEY AUTOINCREMENT, call TEXT NOT NULL, family INTEGER, root TEXT, command TEXT,
    gap TEXT, git TEXT);
  CREATE INDEX runs_by_call ON runs (call);
  CREATE TABLE watches (run INTEGER, folder TEXT, pid INTEGER NOT NULL, since INTEGER NOT NULL,
    PRIMARY KEY (run, folder)) WITHOUT ROWID;
  CREATE TABLE changes (id INTEGER PRIMARY KEY AUTOINCREMENT, run INTEGER NOT NULL, path TEXT NOT NULL,
    before TEXT NOT NULL, after TEXT NOT NULL, source TEXT NOT NULL, unsure INTEGER NOT NULL, doubt TEXT, checkout TEXT,
    on_disk INTEGER NOT NULL DEFAULT 1, moved_by INTEGER);
  CREATE INDEX changes_by_run ON changes (run);
  CREATE INDEX changes_by_restore ON changes (moved_by) WHERE moved_by IS NOT NULL;

  CREATE TABLE restores (number INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT UNIQUE NOT NULL, hash TEXT UNIQUE,
    family INTEGER, has_last_copy INTEGER NOT NULL DEFAULT 0, checksum TEXT, manifest TEXT NOT NULL);
  PRAGMA user_version = ${VERSION};
`

function isCurrent(database: Database): boolean {
  const version = database.get<{ user_version: number }>('PRAGMA user_version')?.user_version ?? 0
  if (version > VERSION) throw new Error('It was made by a newer dsh-retcon. Update the plugin')
  return version === VERSION
}

/** Makes the tables, or brings older ones up to date. It is one transaction, so a kill leaves the store as it was. */
export function upgrade(database: Database): void {
  if (isCurrent(database)) return
  database.begin()
  // Another process may have been quicker.
  if (!isCurrent(database)) {
    const hadFirstSchema = setFirstSchemaAside(database)
    database.script(TABLES)
    if (hadFirstSchema) copyFirstSchema(database)
  }
  database.commit()
}
