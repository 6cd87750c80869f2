/**
 * Homes that the plugin's first release wrote, on two versions of DSH. They are never rewritten. Of DSH's own text, the
 * system prompt and the tools' descriptions were cut.
 */
import { hash } from 'node:crypto'
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { zstdDecompressSync } from 'node:zlib'
import { writeFiles } from '../../scripts/harness/files.ts'
import { type Log, storeLog } from './log.ts'

export const RELEASED_HOMES = ['dsh-0.1.0-rc.8', 'dsh-0.2.1-rc.2']

/** The folder that held `home`, `workspace` and the projects when they were written. */
export const WRITTEN_IN = '/tmp/retcon-home'

const fixture = (name: string, ...path: string[]): string => join(import.meta.dirname, '..', 'fixtures', name, ...path)

/** What the release made of each session: `{ followed: id, sessions: { [title]: { id, gives } } }`. */
export const expectedOf = (name: string) => JSON.parse(readFileSync(fixture(name, 'expected.json'), 'utf8'))

/** Writes the file store into `storeFolder`, for projects in `folder`. Returns the new hash of each manifest, by its old. */
export function unpackStore(name: string, storeFolder: string, folder: string): Map<string, string> {
  const path = join(storeFolder, 'store.sqlite')
  mkdirSync(storeFolder, { recursive: true })
  writeFileSync(path, zstdDecompressSync(readFileSync(fixture(name, 'store.sqlite.zst'))))
  const store = new DatabaseSync(path)
  const hashes = new Map<string, string>()
  store.prepare('UPDATE holders SET name = replace(name, ?, ?)').run(WRITTEN_IN, folder)
  for (const row of store.prepare('SELECT hash, manifest FROM restores').all()) {
    const manifest = String(row.manifest).replaceAll(WRITTEN_IN, folder)
    const moved = hash('sha256', manifest)
    hashes.set(String(row.hash), moved)
    store.prepare('UPDATE restores SET hash = ?, manifest = ? WHERE hash = ?').run(moved, manifest, String(row.hash))
  }
  store.close()
  return hashes
}

function readLogs(name: string, changes: Map<string, string>): Log[] {
  return readdirSync(fixture(name, 'sessions')).map((file) => {
    let text = readFileSync(fixture(name, 'sessions', file), 'utf8').trim()
    for (const [before, after] of changes) text = text.replaceAll(before, after)
    const [header, ...events] = text.split('\n').map((line) => JSON.parse(line))
    return { header, events }
  })
}

/** Fills `folder`/home, and puts the projects beside it as the release left them. */
export async function unpackHome(name: string, folder: string): Promise<void> {
  const home = join(folder, 'home')
  const changes = unpackStore(name, join(home, 'retcon', 'files'), folder).set(WRITTEN_IN, folder)
  cpSync(fixture(name, 'attachments'), join(home, 'attachments'), { recursive: true })
  const sessions = Object.values(expectedOf(name).sessions)
  for (const log of readLogs(name, changes)) {
    const { id, cwd } = log.header as { id: string; cwd: string }
    await storeLog(home, log)
    const files = sessions.find((session) => session.id === id)?.gives.steps[0].files ?? {}
    await writeFiles(cwd, files)
  }
}
