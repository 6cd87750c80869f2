import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { writeFileSync } from 'atomically'
import { DEFAULT_PLACEHOLDER } from '../projection/sendable.ts'
import type { Config } from './contract.ts'
import { configInput, parse } from './input.ts'
import { Refusal, refuse } from './refusal.ts'

const DEFAULTS: Config = { placeholder: DEFAULT_PLACEHOLDER, modelTools: 'off' }

/** `config.json`. It is read on each use, so an edit by hand needs no restart. */
export class Settings {
  readonly #path: string
  readonly #listeners: ((config: Config) => void)[] = []

  constructor(folder: string) {
    this.#path = join(folder, 'config.json')
  }

  /** Calls the listener now, and after each read or write of the file. */
  watch(listener: (config: Config) => void): void {
    this.#listeners.push(listener)
    this.read()
  }

  /** The defaults stand in for a file that cannot be read. */
  current(): Config {
    const config = this.read()
    return config instanceof Refusal ? DEFAULTS : config
  }

  read(): Config | Refusal {
    const file = this.#load()
    for (const listener of this.#listeners) listener(file instanceof Refusal ? DEFAULTS : file.config)
    return file instanceof Refusal ? file : file.config
  }

  /** Keys that this version does not know stay in the file. */
  update(change: Partial<Config>): Config | Refusal {
    const file = this.#load()
    if (file instanceof Refusal) return file
    writeFileSync(this.#path, `${JSON.stringify({ ...file.stored, ...file.config, ...change }, null, 2)}\n`)
    return this.read()
  }

  #load(): { stored: object; config: Config } | Refusal {
    let stored: object
    try {
      stored = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(this.#path)))
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return { stored: {}, config: DEFAULTS }
      return refuse('config-unreadable', this.#path, (error as Error).message)
    }
    const known = parse(configInput, stored)
    if (known instanceof Refusal) return refuse('config-unreadable', this.#path, known.sentence('en'))
    return { stored, config: { ...DEFAULTS, ...known } }
  }
}
