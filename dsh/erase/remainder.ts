/** What an erasure has left to do, in a file that outlives a crash. It names sessions, and never holds the text. */
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import type { Unfinished } from './contract.ts'

export class Remainder {
  readonly #path: string
  /** Truer than the file, where a full disk has kept that from being written. */
  #known: Unfinished[] | undefined

  constructor(folder: string) {
    this.#path = join(folder, 'unfinished-erasure.json')
  }

  async read(): Promise<Unfinished[]> {
    if (this.#known) return this.#known
    try {
      return [...JSON.parse(await readFile(this.#path, 'utf8'))]
    } catch (error) {
      return (error as NodeJS.ErrnoException).code === 'ENOENT' ? [] : [{ sessionId: null, cause: 'interrupted' }]
    }
  }

  /** Before the first change. Throws where the file cannot be written. */
  async begin(sessionIds: readonly string[]): Promise<void> {
    await this.#write([...sessionIds, null].map((sessionId) => ({ sessionId, cause: 'interrupted' })))
    this.#known = []
  }

  /** Where this cannot be stored, the file goes on saying that more is left. */
  async end(unfinished: Unfinished[]): Promise<void> {
    this.#known = unfinished
    await (unfinished.length > 0 ? this.#write(unfinished) : rm(this.#path, { force: true })).catch(() => {})
  }

  async #write(unfinished: readonly Unfinished[]): Promise<void> {
    const draft = `${this.#path}.tmp`
    await mkdir(dirname(draft), { recursive: true })
    await writeFile(draft, JSON.stringify(unfinished), { flush: true })
    await rename(draft, this.#path)
  }
}
