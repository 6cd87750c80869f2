import { appendFileSync, mkdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import type { Diagnostic, Hook, Problem } from './contract.ts'
import { replaceFile } from './replace-file.ts'
import { type Refusal, refuse, sentenceOf } from './sentences/index.ts'

const MAX_BYTES = 512 * 1024

/** `diag.log`, and what the browser last said of itself. No message text goes in: only codes, names and seqs. */
export class Diagnostics {
  /** Empty until a browser has reported. */
  readonly browserHooks: Map<string, Hook> = new Map()
  readonly #reported = new Map<string, number>()

  constructor(
    private readonly folder: string,
    private readonly warn: (message: string) => void,
  ) {}

  browser(diagnostic: Diagnostic): void {
    if (diagnostic.hooks) this.browserHooks.clear()
    for (const hook of diagnostic.hooks ?? []) this.browserHooks.set(hook.name, hook)
    this.#write({ from: 'browser', ...diagnostic })
  }

  refused(via: string, { code }: Refusal): void {
    this.#write({ from: 'host', event: 'refusal', via, code })
  }

  /** The sentence can quote the file, so it goes to the terminal, and only its code into the log. */
  unreadable(refusal: Refusal): void {
    this.warn(`dsh-retcon: ${sentenceOf(refusal, 'en')}`)
    this.refused('config.json', refusal)
  }

  fault(error: Error): Refusal {
    this.warn(`dsh-retcon failed: ${error.stack}`)
    return refuse('internal', error.message)
  }

  /** Each skipped record is logged once for each run of DSH. */
  skipped(sessionId: string, problems: readonly Problem[]): void {
    if (problems.length === 0) return
    const fresh = problems.slice(this.#reported.get(sessionId) ?? 0)
    this.#reported.set(sessionId, problems.length)
    for (const problem of fresh) this.#write({ from: 'host', event: 'skipped-record', sessionId, ...problem })
  }

  #write(record: object): void {
    const path = join(this.folder, 'diag.log')
    const line = `${JSON.stringify({ time: new Date().toISOString(), ...record })}\n`
    try {
      mkdirSync(this.folder, { recursive: true })
      if ((statSync(path, { throwIfNoEntry: false })?.size ?? 0) + Buffer.byteLength(line) >= MAX_BYTES) {
        const newer = readFileSync(path).subarray(-MAX_BYTES / 2)
        replaceFile(path, newer.subarray(newer.indexOf('\n') + 1))
      }
      appendFileSync(path, line)
    } catch (error) {
      this.warn(`dsh-retcon cannot write ${path}: ${(error as Error).message}`)
    }
  }
}
