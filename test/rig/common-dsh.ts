/**
 * Starting DSH costs more than most files of tests. So the files of one worker that ask for nothing but a workspace take
 * turns on one DSH, until one of them leaves it other than it found it.
 */
import { readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { Dsh, type DshOptions } from './dsh.ts'
import { patchPath } from './home.ts'

/** Each session makes DSH's page slower to load. */
const MAX_SESSIONS = 120

export class CommonDsh {
  #dsh: Dsh | undefined
  #asStarted: unknown
  #holder: string | undefined

  /** The DSH that `file` will get from `open`, unless that file has it already. */
  reserve(file: string | undefined, options: DshOptions): Dsh | undefined {
    if (this.#holder === file) return undefined
    this.#holder = file
    this.#dsh ??= new Dsh(options)
    return this.#dsh
  }

  async open(dsh: Dsh, template: string, files: DshOptions['files']): Promise<void> {
    if (!dsh.running) {
      await (await dsh.prepare(template)).start()
      this.#asStarted = await settingsOf(dsh)
    }
    // Commands answer in the language in which a page last called.
    await dsh.http('/api/retcon/config?lang=en')
    await dsh.newWorkspace(files)
  }

  async close(dsh: Dsh, passed: boolean): Promise<void> {
    if (passed && dsh.running && (await this.#tidy(dsh))) return
    this.#dsh = undefined
    await dsh.dispose()
  }

  async #tidy(dsh: Dsh): Promise<boolean> {
    await rm(join(dsh.home, 'retcon', 'config.json'), { recursive: true, force: true })
    if (!isDeepStrictEqual(await settingsOf(dsh), this.#asStarted)) return false
    const sessions = await dsh.remote.sessions()
    return sessions.length <= MAX_SESSIONS && !sessions.some(({ running }) => running)
  }
}

const settingsOf = async (dsh: Dsh): Promise<unknown> => [
  JSON.stringify(dsh.options),
  await readFile(patchPath(dsh.home), 'utf8'),
  await dsh.http('/api/retcon/config'),
]
