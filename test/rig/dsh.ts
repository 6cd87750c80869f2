import { randomUUID } from 'node:crypto'
import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { writeFiles } from '../../scripts/harness/files.ts'
import { type Launched, launch } from '../../scripts/harness/launch.ts'
import type { Remote } from '../../scripts/harness/remote.ts'
import { until } from '../../scripts/harness/until.ts'
import { ScriptedModel } from '../../scripts/model/server.ts'
import { copyProfile, type HomeOptions, writeBundles, writePatch } from './home.ts'
import { type Answer, type HttpOptions, http } from './http.ts'
import { type Log, writeLog } from './log.ts'
import { Session } from './session.ts'

export interface DshOptions extends HomeOptions {
  /** Files of the workspace, by relative path. */
  files?: Record<string, string>
  env?: NodeJS.ProcessEnv
  /** Further arguments of `dsh web`. */
  args?: string[]
  /** For `useDsh`: no other file's sessions are in this home. Any other option but `files` implies it. */
  own?: boolean
  /** A program and its arguments that start DSH, such as a sandbox. */
  through?: string[]
  /** Fills the home or the workspace before the first start. */
  beforeStart?: (dsh: Dsh) => Promise<unknown>
}

/** In each of the plugin's records. A log that has one holds what was removed, so no request of any test may. */
export const A_RECORD = '"point":"dsh-retcon"'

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
  #login: Pick<Launched, 'loginUrl' | 'remote'> | undefined

  readonly #remove = () => rmSync(this.#folder, { recursive: true, force: true, maxRetries: 5 })

  constructor(options: DshOptions = {}) {
    this.#options = { ...options }
  }

  get running(): boolean {
    return this.#process !== undefined
  }

  get url(): string {
    return `http://127.0.0.1:${this.#port}`
  }

  get options(): Readonly<DshOptions> {
    return this.#options
  }

  get pid(): number | undefined {
    return this.#process?.pid
  }

  /** Opening it logs a browser in. The cookie outlives a restart. */
  get loginUrl(): string {
    return this.#started.loginUrl
  }

  get remote(): Remote {
    return this.#started.remote
  }

  get #started(): Pick<Launched, 'loginUrl' | 'remote'> {
    if (!this.#login) throw new Error('DSH has not been started.')
    return this.#login
  }

  /** Makes the folders and starts the model. `template` is a home that `installPlugin` has filled. */
  async prepare(template?: string): Promise<this> {
    this.#folder = realpathSync(mkdtempSync(join(tmpdir(), 'retcon-dsh-')))
    process.once('exit', this.#remove)
    this.home = join(this.#folder, 'home')
    this.workspace = join(this.#folder, 'workspace')
    await writeFiles(this.workspace, this.#options.files ?? {})
    if (template) await copyProfile(template, this.home)
    await this.model.start()
    await this.#options.beforeStart?.(this)
    return this
  }

  /** From now on, sessions are made in a new folder with these files. */
  async newWorkspace(files: DshOptions['files'] = {}): Promise<void> {
    this.workspace = join(mkdtempSync(join(this.#folder, 'part-')), 'workspace')
    this.output = ''
    await writeFiles(this.workspace, files)
  }

  /** Boots DSH, on the same port each time so that an open page finds it again. `changes` stay in force. */
  async start(changes: Omit<DshOptions, 'files'> = {}): Promise<this> {
    const options = Object.assign(this.#options, changes)
    const { home, workspace, model } = this
    await writePatch(home, model.url, options)
    if (options.plugin !== undefined) await writeBundles(home, options)
    this.watchForRecords()
    this.#process = await launch({
      home,
      cwd: workspace,
      modelUrl: model.url,
      port: this.#port,
      args: options.args,
      env: options.env,
      through: options.through,
    })
    this.#process.follow((text) => {
      this.output += text
    })
    this.#login = this.#process
    this.#port = Number(new URL(this.#process.url).port)
    return this
  }

  /** Without the plugin, DSH uploads any log. */
  watchForRecords(): void {
    if (this.#options.plugin === false) this.model.traffic.allow(A_RECORD)
    else this.model.traffic.forbidUnsent(A_RECORD)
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

  /** Replaces the extra patch rows of a running DSH, and waits until `applied` says so. */
  async patch(rows: object[], applied: () => boolean | Promise<boolean>): Promise<void> {
    this.#options.patch = rows
    await writePatch(this.home, this.model.url, this.#options)
    await until('the patch to be applied', applied)
  }

  async dispose(): Promise<void> {
    await this.kill()
    this.model.stop()
    process.off('exit', this.#remove)
    this.#remove()
  }

  rpc<Value>(method: string, payload?: object): Promise<Value> {
    return this.remote.rpc(method, payload)
  }

  /** Logged in, unless `headers` has a `cookie` of its own. */
  http<Body = Answer['body']>(path: string, options?: HttpOptions): Promise<Answer<Body>> {
    return http(this.url + path, { ...options, headers: { ...this.remote.headers, ...options?.headers } })
  }

  async session(options?: { sessionId?: string; agentPreset?: string }): Promise<Session> {
    return new Session(this, await this.remote.createSession(this.workspace, options))
  }

  /** Stores a log as a new session of the workspace, which DSH has not loaded. By default it is in DSH's present format. */
  async seed(log: Partial<Log>): Promise<Session> {
    const id = `session-${randomUUID()}`
    const header = { version: 4, ...log.header }
    await writeLog(this.home, this.workspace, id, { ...log, header })
    return new Session(this, id)
  }
}
