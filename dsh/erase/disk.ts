import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import type { Unreached } from './contract.ts'
import { commit, discardLeftovers, maskSpills, type Survey, stage, survey } from './folder.ts'
import { dropCached, filesHolding, renameAttached, sweepCache } from './home.ts'
import { Mask, type Sought } from './mask.ts'
import { type LogReader, loadReader } from './reader.ts'

export interface DiskOptions {
  sought: Sought
  home: string
  /** The folder of all logs. */
  sessions: string
  /** A file of DSH's own package. */
  anchor: string
}

const foldersIn = (folder: string): string[] =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? join(folder, entry.name) : []))

/** All that one erasure does with files. It blocks, so it runs on a thread of its own. */
export class Disk {
  readonly #options: DiskOptions
  readonly #mask: Mask
  #reader: Promise<LogReader> | undefined

  constructor(options: DiskOptions) {
    this.#options = options
    this.#mask = new Mask(options.sought)
  }

  /** One for each session. */
  folders(): string[] {
    const { sessions } = this.#options
    return existsSync(sessions) ? foldersIn(sessions).flatMap(foldersIn) : []
  }

  async survey(folder: string): Promise<Survey> {
    return survey(folder, this.#options.sought, this.#mask, await this.#loadReader())
  }

  maskSpills(folder: string): void {
    maskSpills(folder, this.#options.sought)
  }

  async stage(folder: string): Promise<void> {
    stage(folder, this.#mask, await this.#loadReader())
  }

  commit(folder: string): void {
    commit(folder)
  }

  discardLeftovers(folder: string): void {
    discardLeftovers(folder)
  }

  filesHolding(): Unreached[] {
    return filesHolding(this.#options.home, this.#options.sought, this.#mask)
  }

  renameAttached(keepOld: boolean): void {
    renameAttached(this.#options.home, this.#mask, keepOld)
  }

  dropCached(sessionId: string): void {
    dropCached(this.#options.home, sessionId)
  }

  sweepCache(): string[] {
    return sweepCache(this.#options.home, this.#mask)
  }

  #loadReader(): Promise<LogReader> {
    this.#reader ??= loadReader(this.#options.anchor)
    return this.#reader
  }
}
