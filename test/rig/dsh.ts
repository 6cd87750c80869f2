import { randomUUID } from 'node:crypto'
import { mkdtempSync, realpathSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { writeFiles } from '../../scripts/harness/files.ts'
import { type Launched, launch } from '../../scripts/harness/launch.ts'
import { Remote } from '../../scripts/harness/remote.ts'
import { until } from '../../scripts/harness/until.ts'
import { ScriptedModel } from '../../scripts/model/server.ts'
import { copyProfile, type HomeOptions, writeBundles, writePatch, writeSettings } from './home.ts'
import { type Answer, type HttpOptions, http } from './http.ts'
import { type Log, writeLog } from './log.ts'
import { Session } from './session.ts'

export interface DshOptions extends HomeOptions {
  /** Files of the workspace, by relative path. */
  files?: Record<string, string>
  env?: NodeJS.ProcessEnv
  /** Further arguments of `dsh web`. */
  args?: string[]
}

/** The real `dsh web` with a home, a workspace and a scripted model of its own. It does not need Vitest. */
export class Dsh {
  readonly model = new ScriptedModel()
  home = ''
  workspace = ''
  /** All that DSH has printed. */
  output = ''
  #folder = ''
  #options: DshOptions
  #process: Launched | undefined
  #port = 0

  constructor(options: DshOptions = {}) {
    this.#options = { ...options }
  }

  get running(): boolean {
    return this.#process !== undefined
  }

  get url(): string {
    return `http://127.0.0.1:${this.#port}`
  }

  get remote(): Remote {
    return new Remote(this.url)
  }

  /** Makes the folders and starts the model. `template` is a home that `installPlugin` has filled. */
  async prepare(template?: string): Promise<this> {
    this.#folder = realpathSync(mkdtempSync(join(tmpdir(), 'retcon-dsh-')))
    this.home = join(this.#folder, 'home')
    this.workspace = join(this.#folder, 'workspace')
    await writeFiles(this.workspace, this.#options.files ?? {})
    if (template) await copyProfile(template, this.home)
    await this.model.start()
    await writeSettings(this.home, this.model.url, this.#options)
    return this
  }

  /** Boots DSH, on the same port each time so that an open page finds it again. `changes` stay in force. */
  async start(changes: Omit<DshOptions, 'files'> = {}): Promise<this> {
    const options = Object.assign(this.#options, changes)
    const { home, workspace, model } = this
    await Promise.all([writeSettings(home, model.url, options), writePatch(home, options)])
    if (options.plugin !== undefined) await writeBundles(home, options)
    this.#process = await launch({
      home,
      cwd: workspace,
      modelUrl: model.url,
      port: this.#port,
      args: options.args,
      env: options.env,
    })
    this.#process.follow((text) => {
      this.output += text
    })
    this.#port = Number(new URL(this.#process.url).port)
    return this
  }

  async stop(signal?: NodeJS.Signals): Promise<void> {
    const process = this.#process
    this.#process = undefined
    await process?.stop(signal)
  }

  kill(): Promise<void> {
    return this.stop('SIGKILL')
  }

  async restart(changes?: Omit<DshOptions, 'files'>): Promise<this> {
    await this.stop()
    return this.start(changes)
  }

  /**
   * Replaces the extra patch rows of a running DSH. Its watcher drops a change that comes within 50 ms of the one
   * before, so the file is written until `applied` says so.
   */
  async patch(rows: object[], applied: () => boolean | Promise<boolean>): Promise<void> {
    this.#options.patch = rows
    await until('the patch to be applied', async () => {
      await writePatch(this.home, this.#options)
      return applied()
    })
  }

  async dispose(): Promise<void> {
    await this.kill()
    this.model.stop()
    await rm(this.#folder, { recursive: true, force: true, maxRetries: 5 })
  }

  rpc<Value>(method: string, payload?: object): Promise<Value> {
    return this.remote.rpc(method, payload)
  }

  http<Body = Answer['body']>(path: string, options?: HttpOptions): Promise<Answer<Body>> {
    return http(this.url + path, options)
  }

  async session(options?: { sessionId?: string; agentPreset?: string }): Promise<Session> {
    return new Session(this, await this.remote.createSession(this.workspace, options))
  }

  /** Stores a log as a new session of the workspace, which DSH has not loaded. */
  async seed(log: Partial<Log>): Promise<Session> {
    const id = `session-${randomUUID()}`
    await writeLog(this.home, this.workspace, id, log)
    return new Session(this, id)
  }
}
