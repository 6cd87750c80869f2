import { mkdirSync, readFileSync, watch } from 'node:fs'
import { join } from 'node:path'
import type { FileSettings } from '../dsh/files/workspace-files.ts'
import { DEFAULT_PLACEHOLDER } from '../projection/index.ts'
import type { Config } from './contract.ts'
import { configInput, parse, spells } from './input.ts'
import { replaceFile } from './replace-file.ts'
import { Refusal, refuse, sentenceOf } from './sentences/index.ts'

const FILE = 'config.json'
const DEFAULTS: Config = {
  placeholder: DEFAULT_PLACEHOLDER,
  modelTools: 'off',
  restoreFiles: 'ask',
  fileStoreMiB: 2048,
  removedRows: 'line',
}

/** The file may say that nothing is to be captured. */
const UNKNOWN: Config = { ...DEFAULTS, restoreFiles: 'off' }

/** An editor empties or moves the file while it saves, and is done within this time. */
const SAVING_MS = 1000

/** A refusal of a setting's value, which calls the setting as the page does. */
export function withLabel(refusal: Refusal): Refusal {
  const [field] = refusal.details
  const isSetting = refusal.code === 'bad-field' && Object.hasOwn(DEFAULTS, String(field))
  return isSetting ? new Refusal(refusal.code, [...refusal.details, field]) : refusal
}

/** `config.json`. It is read on each use, so an edit by hand needs no restart. */
export class Settings {
  readonly #path: string
  readonly #listeners: ((config: Config) => void)[] = []
  #inForce: Config | undefined
  #lastGood: Config | undefined
  /** When the file was first seen without settings, if it still has none. */
  #blankSince: number | undefined

  constructor(private readonly folder: string) {
    this.#path = join(folder, FILE)
  }

  /** Calls the listener now, and after each read or write of the file. */
  subscribe(listener: (config: Config) => void): void {
    this.#listeners.push(listener)
    this.read()
  }

  /** Reads the file whenever it is saved, and reports each new fault in it. Returns what ends that. */
  follow(report: (refusal: Refusal) => void): () => void {
    let reported: string | undefined
    const check = (): void => {
      const config = this.read()
      const fault = config instanceof Refusal ? sentenceOf(config, 'en') : undefined
      if (config instanceof Refusal && fault !== reported) report(config)
      reported = fault
    }
    check()
    try {
      mkdirSync(this.folder, { recursive: true })
      // The folder, because an editor saves by putting a new file in the old one's place.
      const watcher = watch(this.folder, { persistent: false }, (_, name) => name === FILE && check())
      watcher.on('error', () => watcher.close())
      return () => watcher.close()
    } catch {
      // A read-only home, or the system's limit on watchers. An edit then applies at the next use.
      return () => {}
    }
  }

  /** While the file cannot be read, the last good settings hold. Undefined when none were ever read. */
  known(): Config | undefined {
    this.read()
    return this.#inForce
  }

  current(): Config {
    return this.known() ?? UNKNOWN
  }

  /** A typo in the file must not shrink a large store to the default. */
  forFiles(): FileSettings {
    const config = this.known()
    return { isOn: config !== undefined && config.restoreFiles !== 'off', storeMiB: config?.fileStoreMiB }
  }

  read(): { config: Config } | Refusal {
    const file = this.#load()
    const isBlank = !(file instanceof Refusal) && Object.keys(file.stored).length === 0
    this.#blankSince = isBlank ? (this.#blankSince ?? Date.now()) : undefined
    const maybeSaving = this.#blankSince !== undefined && Date.now() - this.#blankSince < SAVING_MS
    this.#inForce = file instanceof Refusal ? this.#lastGood : file.config
    if (!maybeSaving) this.#lastGood = this.#inForce
    for (const listener of this.#listeners) listener(this.#inForce ?? UNKNOWN)
    return file instanceof Refusal ? file : { config: file.config }
  }

  /** Changes only the keys that it names. The others stay as they are spelled, also those that this version does not know. */
  update(change: Partial<Config>, dryRun = false): { config: Config } | Refusal {
    const file = this.#load()
    if (file instanceof Refusal) return file
    const named = Object.keys(change)
    if (dryRun || named.length === 0) return { config: { ...file.config, ...change } }
    const stored = Object.entries(file.stored).map(([key, value]) => [
      named.find((setting) => spells(key, setting)) ?? key,
      value,
    ])
    try {
      mkdirSync(this.folder, { recursive: true })
      replaceFile(this.#path, `${JSON.stringify({ ...Object.fromEntries(stored), ...change }, null, 2)}\n`)
    } catch (error) {
      return refuse('config-unwritable', this.#path, (error as Error).message)
    }
    return this.read()
  }

  #load(): { stored: object; config: Config } | Refusal {
    let stored: object
    try {
      stored = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(this.#path)).trim() || '{}')
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return { stored: {}, config: DEFAULTS }
      // The parser quotes the file, line breaks included.
      return refuse('config-unreadable', this.#path, (error as Error).message.replace(/\s+/g, ' '))
    }
    const known = parse(configInput, stored)
    if (known instanceof Refusal) return refuse('config-unreadable', this.#path, known)
    return { stored, config: { ...DEFAULTS, ...known } }
  }
}
