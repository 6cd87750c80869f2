import { join } from 'node:path'
import type { Browser, Page } from 'playwright-core'
import { Dsh, type DshOptions } from '../../test/rig/dsh.ts'
import type { Session } from '../../test/rig/session.ts'
import { Tab, type TabOptions } from '../../test/rig/tab.ts'
import { launchChromium } from '../harness/chromium.ts'
import type { Sampler } from './measure.ts'
import { trace } from './trace.ts'

/** No session is compacted, and no long seed is uploaded with its first request. */
const QUIET: DshOptions = {
  contextWindow: 1_000_000_000,
  settings: { 'session-log-deepseek': { enabled: false } },
  fixtures: [join(import.meta.dirname, 'probe.ts')],
}

/** DSH's turn rail copies all turns for each turn, so that 100,000 messages would take minutes to load. */
export const WITHOUT_RAIL: DshOptions = { patch: [{ id: 'session-turn-outline', disabled: true }] }

export interface Flags {
  small?: boolean
  trace?: boolean
}

/** What a part measures on. All that it starts ends with the part, also when that fails. */
export class Bench {
  readonly #template: string
  readonly #flags: Flags
  readonly #hosts: Dsh[] = []
  #browser: Promise<Browser> | undefined

  constructor(template: string, flags: Flags) {
    this.#template = template
    this.#flags = flags
  }

  /** A size or a number of rounds. `--small` takes a tenth, to try the benchmark itself. */
  scaled(full: number): number {
    return this.#flags.small ? Math.ceil(full / 10) : full
  }

  /** How often the page is sampled. A trace is all that is wanted with `--trace`, after one round to warm up. */
  get pageRounds(): number {
    return this.#flags.trace ? 1 : this.scaled(9)
  }

  /** With `--trace`, takes one more sample and says where its time went. */
  async trace(name: string, page: Page, sample: Sampler): Promise<void> {
    if (this.#flags.trace) await trace(name, page, () => sample(this.pageRounds))
  }

  async dsh(options: DshOptions = {}): Promise<Dsh> {
    const dsh = new Dsh({ ...QUIET, ...options })
    this.#hosts.push(dsh)
    return (await dsh.prepare(this.#template)).start()
  }

  /** Two processes that differ only in the plugin. */
  pair(options: DshOptions = {}): Promise<[bare: Dsh, plugin: Dsh]> {
    return Promise.all([this.dsh({ ...options, plugin: false }), this.dsh(options)])
  }

  async open(session: Session, options?: TabOptions): Promise<Tab> {
    this.#browser ??= launchChromium()
    return Tab.open(await this.#browser, session, options)
  }

  async close(): Promise<void> {
    await Promise.allSettled([
      this.#browser?.then((browser) => browser.close()),
      ...this.#hosts.map((dsh) => dsh.dispose()),
    ])
  }
}
