/**
 * What each erasure has left to do, in a file that outlives a crash. It stays until an erasure of the same text takes it
 * over, or the user dismisses it. The file knows its text by two bytes of a salted hash, which countless texts share.
 */
import { randomUUID, scrypt } from 'node:crypto'
import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { promisify } from 'node:util'
import type { Unfinished } from './contract.ts'
import type { Sought } from './mask.ts'

export interface Scope {
  sought: Sought
  /** The ids of the sessions to change. By default all. */
  only: string[] | undefined
}

interface Entry extends Pick<Scope, 'only'> {
  startedAt: number
  salt: string
  hash: string
  matchCase: boolean
  left: Unfinished[]
}

const FILE = /^(\d+)\.json$/
/** No later erasure takes over one whose text is not known. */
const UNKNOWN_TEXT = { only: undefined, salt: '', hash: '', matchCase: false }

async function hashOf(find: string, { salt, matchCase }: Pick<Entry, 'salt' | 'matchCase'>): Promise<string> {
  const text = find.replace(/\r\n?/g, '\n').normalize()
  const hash = await promisify<string, string, number, Buffer>(scrypt)(matchCase ? text : text.toLowerCase(), salt, 2)
  return hash.toString('hex')
}

/** What a new erasure does not reach of an earlier one. */
async function beyond({ sought, only }: Scope, earlier: Entry): Promise<Unfinished[]> {
  const isSame = (earlier.matchCase || !sought.matchCase) && earlier.hash === (await hashOf(sought.find, earlier))
  if (!isSame) return earlier.left
  if (!only) return []
  const reaches = (id: string): boolean => only.includes(id)
  return earlier.left.filter(({ sessionId }) => !(sessionId ? reaches(sessionId) : earlier.only?.every(reaches)))
}

export class Remainder {
  readonly #folder: string
  /** Truer than the files, where a full disk has kept one from being written. */
  readonly #known = new Map<number, Entry>()

  constructor(folder: string) {
    this.#folder = join(folder, 'unfinished-erasures')
  }

  /** Oldest first. */
  async read(): Promise<(Unfinished & { startedAt: number })[]> {
    return (await this.#entries()).flatMap(({ startedAt, left }) => left.map((one) => ({ ...one, startedAt })))
  }

  /** Throws where the file cannot be written, and `erase` is then not run. */
  async around(scope: Scope, sessionIds: readonly string[], erase: () => Promise<Unfinished[]>): Promise<Unfinished[]> {
    const earlier = await this.#entries()
    const startedAt = Math.max(Date.now(), (earlier.at(-1)?.startedAt ?? 0) + 1)
    const hashing = { salt: randomUUID(), matchCase: scope.sought.matchCase === true }
    const entry = { startedAt, only: scope.only, ...hashing, hash: await hashOf(scope.sought.find, hashing), left: [] }
    await this.#write({
      ...entry,
      left: [...sessionIds, null].map((sessionId) => ({ sessionId, cause: 'interrupted' })),
    })
    this.#known.set(startedAt, entry)
    for (const one of earlier) {
      const left = await beyond(scope, one)
      if (left.length < one.left.length) await this.#keep({ ...one, left })
    }
    const left = await erase()
    await this.#keep({ ...entry, left })
    return left
  }

  async dismiss(startedAt: number): Promise<void> {
    const entry = (await this.#entries()).find((one) => one.startedAt === startedAt)
    // The file of the erasure that is under way has to stay.
    if (entry?.left.length) await this.#keep({ ...entry, left: [] })
  }

  async #entries(): Promise<Entry[]> {
    const names = await readdir(this.#folder).catch(() => [])
    const times = names.flatMap((name) => FILE.exec(name)?.slice(1).map(Number) ?? [])
    return Promise.all(times.sort((a, b) => a - b).map((time) => this.#known.get(time) ?? this.#stored(time)))
  }

  async #stored(startedAt: number): Promise<Entry> {
    const left: Unfinished[] = [{ sessionId: null, cause: 'interrupted' }]
    const stored = await readFile(this.#pathOf(startedAt), 'utf8')
      .then(JSON.parse)
      .catch(() => undefined)
    return { ...UNKNOWN_TEXT, startedAt, left, ...stored }
  }

  /** Where this cannot be stored, the file goes on saying that more is left. */
  async #keep(entry: Entry): Promise<void> {
    this.#known.set(entry.startedAt, entry)
    const stored = entry.left.length > 0 ? this.#write(entry) : rm(this.#pathOf(entry.startedAt), { force: true })
    await stored.then(() => this.#known.delete(entry.startedAt)).catch(() => {})
  }

  async #write(entry: Entry): Promise<void> {
    const draft = join(this.#folder, `${process.pid}.tmp`)
    await mkdir(this.#folder, { recursive: true })
    await writeFile(draft, JSON.stringify(entry), { flush: true, mode: 0o600 })
    await rename(draft, this.#pathOf(entry.startedAt))
  }

  #pathOf(startedAt: number): string {
    return join(this.#folder, `${startedAt}.json`)
  }
}
