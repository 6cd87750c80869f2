/** Takes a text out of the store. A copy that holds it is deleted, never masked: a restore would write the mask into a file. */
import { rmSync } from 'node:fs'
import type { Content } from '../content.ts'
import { look, statOf } from '../disk.ts'
import { Pace } from '../pace.ts'
import { AMONG, damagedIn } from './database.ts'
import type { Manifest } from './manifests.ts'
import type { Store } from './store.ts'

export interface Erasure {
  /** Of the regular expression that finds the text. */
  source: string
  flags: string
  /** Only what these sessions hold, and their workspaces' present files. */
  sessions?: readonly string[] | undefined
  dryRun?: boolean | undefined
}

export interface Erased {
  copies: number
  /** The copies whose content is no longer at its path. */
  last: { path: string; sessionId?: string }[]
  /** How many paths hold the text. They stay, since a restore needs them. */
  names: number
}

interface Origin {
  root: string | null
  path: string
  session: string | null
}

function holdsText(bytes: Uint8Array, pattern: RegExp): boolean {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
  const isUtf16 = buffer[0] === 0xff && buffer[1] === 0xfe
  return buffer.toString(isUtf16 ? 'utf16le' : 'utf8').search(pattern) >= 0
}

function originsOf({ database }: Store, hashes: ReadonlySet<string>): Map<string, Origin[]> {
  const origins = new Map([...hashes].map((hash): [string, Origin[]] => [hash, []]))
  const add = (content: Content, origin: Origin): unknown =>
    content.kind === 'file' && origins.get(content.hash)?.push(origin)
  const among = JSON.stringify([...hashes])
  const changes = database.all<Origin & { before: string; after: string }>(
    `SELECT root, path, before, after, (SELECT min(id) FROM sessions WHERE family = runs.family) AS session
     FROM changes JOIN runs ON runs.id = run WHERE before ->> 'hash' ${AMONG} OR after ->> 'hash' ${AMONG}`,
    among,
    among,
  )
  for (const { before, after, ...origin } of changes) for (const side of [before, after]) add(JSON.parse(side), origin)
  for (const number of database.column<number>('SELECT number FROM restores WHERE json_valid(manifest)')) {
    const [manifest] = database.column<string>('SELECT manifest FROM restores WHERE number = ?', number)
    const { root, session, rewrites }: Manifest = JSON.parse(manifest ?? '{"rewrites":[]}')
    for (const { path, before, after } of rewrites)
      for (const side of [before, after]) add(side, { root, path, session })
  }
  const present = database.all<Origin & { value: string }>(
    `SELECT root, path, value, NULL AS session FROM baselines JOIN workspaces ON id = workspace WHERE value ->> 'hash' ${AMONG}`,
    among,
  )
  for (const { value, ...origin } of present) add(JSON.parse(value), origin)
  return origins
}

export async function erase(
  store: Store,
  folder: string,
  fileBytes: number,
  { source, flags, sessions, dryRun }: Erasure,
): Promise<Erased> {
  const { database } = store
  const pace = new Pace()
  const pattern = new RegExp(source, flags.includes('g') ? flags : `${flags}g`)
  // A family from before sessions were noted may be anyone's.
  const families = JSON.stringify(
    database.column(
      `SELECT id FROM families WHERE ? OR id NOT IN (SELECT family FROM sessions) OR id IN (SELECT family FROM sessions WHERE id ${AMONG})`,
      Number(sessions === undefined),
      JSON.stringify(sessions ?? []),
    ),
  )
  const candidates = database.all<{ id: number; hash: string }>(
    `SELECT id, lower(hex(hash)) AS hash FROM contents
     WHERE id NOT IN (SELECT content FROM holds) OR id IN (SELECT content FROM holds WHERE family ${AMONG})`,
    families,
  )
  const found = new Map<string, number>()
  for (const { id, hash } of candidates) {
    const bytes = database.get<{ data: Uint8Array | null }>('SELECT data FROM bytes WHERE content = ?', id)?.data
    if (bytes && holdsText(bytes, pattern)) found.set(hash, id)
    if (pace.due) await pace.rest()
  }
  const last = [...originsOf(store, new Set(found.keys()))].flatMap(([hash, origins]) => {
    const isOnDisk = ({ root, path }: Origin): boolean => {
      const now = root === null ? undefined : look(root, path, fileBytes, 0).content
      return now?.kind === 'file' && now.hash === hash
    }
    const [first] = origins
    return !first || origins.some(isOnDisk)
      ? []
      : [{ path: first.path, ...(first.session !== null && { sessionId: first.session }) }]
  })
  // A damaged store cannot be searched, since a text may lie across two of its pages. So it goes as a whole.
  const damaged = statOf(damagedIn(folder)) ? [{ path: damagedIn(folder) }] : []
  const pathsOfChanges = `SELECT DISTINCT path FROM changes JOIN runs ON runs.id = run WHERE family ${AMONG}`
  const names = database.column<string>(pathsOfChanges, families).filter((path) => path.search(pattern) >= 0).length
  const erased = { copies: found.size + damaged.length, last: [...last, ...damaged], names }
  if (dryRun) return erased

  const ids = JSON.stringify([...found.values()])
  database.write(`UPDATE baselines SET content = NULL WHERE content ${AMONG}`, ids)
  database.write(`DELETE FROM holds WHERE content ${AMONG}`, ids)
  store.contents.sweep([...found.values()])
  const runs = database.all<{ id: number; command: string }>(
    `SELECT id, command FROM runs WHERE command IS NOT NULL AND family ${AMONG}`,
    families,
  )
  for (const { id, command } of runs) {
    const masked = command.replace(pattern, (text) => 'X'.repeat(text.length))
    if (masked !== command) database.write('UPDATE runs SET command = ? WHERE id = ?', masked, id)
  }
  // Rows that were deleted earlier may hold the text too.
  database.rebuild()
  rmSync(damagedIn(folder), { force: true })
  return erased
}
