/** What capturing and restoring files costs, beside git on a copy of the same workspace. */
import { execFile } from 'node:child_process'
import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { promisify } from 'node:util'
import type { Dsh } from '../../test/rig/dsh.ts'
import { Session } from '../../test/rig/session.ts'
import type { Reply } from '../model/reply.ts'
import type { Bench } from './bench.ts'
import { count, duration, growthRow, limitRow, median, type Row, sideBySide, timed, timesRow } from './measure.ts'

const FILES = 20_000
const RESTORED = 100
const PER_FOLDER = 20
const ROUNDS = 5

/** Git's or bare DSH's, and the plugin's. */
type Times = [number, number]

const medians = (all: Times[]): Times => [median(all.map(([own]) => own)), median(all.map(([, plugin]) => plugin))]

const pathOf = (n: number): string => {
  const folder = Math.floor(n / PER_FOLDER)
  return `package${folder % 25}/module${folder}/file${n}.ts`
}

/** About 2 KB each, all different, also from those of another `salt`. */
function fill(folder: string, files: number, salt: number): string {
  for (let n = 0; n < files; n++) {
    if (n % PER_FOLDER === 0) mkdirSync(join(folder, pathOf(n), '..'), { recursive: true })
    const lines = Array.from({ length: 60 }, (_, line) => `export const value${line} = ${salt + n * line}\n`)
    writeFileSync(join(folder, pathOf(n)), lines.join(''))
  }
  writeFileSync(join(folder, '.gitignore'), 'node_modules/\ndist/\n*.log\n.env\n')
  return folder
}

/** Otherwise a flush would wait for what the benchmark itself has written. */
const settleDisk = (): Promise<unknown> => promisify(execFile)('sync')

function gitIn(cwd: string): (...args: string[]) => Promise<number> {
  const env = { ...process.env, GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' }
  const own = ['-c', 'gc.auto=0', '-c', 'maintenance.auto=false', '-c', 'user.name=bench', '-c', 'user.email=']
  return (...args) => timed(() => promisify(execFile)('git', [...own, ...args], { cwd, env }))
}

export const call = (name: string, args: object): Reply => ({ tools: [{ name, args }] })
export const shell = (command: string): Reply => call('bash', { command, description: 'Run' })

export const sessionIn = async (dsh: Dsh, folder: string): Promise<Session> =>
  new Session(dsh, await dsh.remote.createSession(folder))

/** Runs a turn. Returns the time from its prompt to its first request, and then from each request to the next. */
export async function waitsOf(session: Session, replies: Reply[]): Promise<number[]> {
  const times = [performance.now()]
  const stamped = [...replies, { text: 'Done' }].map((reply: Reply) => ({
    ...reply,
    midway: async () => {
      times.push(performance.now())
      await reply.midway?.()
    },
  }))
  await session.say('Go', ...stamped)
  return times.slice(1).map((time, at) => time - (times[at] as number))
}

/** The median time of a step that makes one call. */
const stepTime = async (session: Session, replies: Reply[]): Promise<number> =>
  median((await waitsOf(session, replies)).slice(1))

/** The longest stall of a process's event loop since this was last asked. */
const stallOf = async (dsh: Dsh): Promise<number> => (await dsh.http<{ ms: number }>('/stalls')).body.ms

/** Bare DSH and git work on one copy of a workspace, the plugin on another. */
class Pair {
  readonly files: number
  readonly bare: Session
  readonly plugin: Session
  readonly copy: string
  readonly git: ReturnType<typeof gitIn>
  /** Of the plugin's process, while it captured or restored and DSH itself had nothing to do. */
  readonly stalls: number[] = []

  static async of(files: number, [bare, plugin]: [Dsh, Dsh], salt: number): Promise<Pair> {
    const folderOf = (dsh: Dsh): string => fill(join(dsh.workspace, '..', `files-${salt}`), files, salt)
    const [copy, folder] = [folderOf(bare), folderOf(plugin)]
    await settleDisk()
    // Git and the plugin both read a file again if it was written in the instant before they looked.
    await delay(1100)
    return new Pair(files, await sessionIn(bare, copy), await sessionIn(plugin, folder), copy)
  }

  constructor(files: number, bare: Session, plugin: Session, copy: string) {
    this.files = files
    this.bare = bare
    this.plugin = plugin
    this.copy = copy
    this.git = gitIn(copy)
  }

  /** The model reads a file, thinks for less time than the capture takes, and runs a command, which waits for the rest. */
  async first(): Promise<{ capture: Times; reading: Times }> {
    const { git, plugin } = this
    await git('init', '-q')
    const add = await git('add', '-A')
    await git('commit', '-qm', 'Start')
    await settleDisk()
    const look = call('read', { file_path: '.gitignore' })
    const think = async (): Promise<void> => {
      await stallOf(plugin.dsh)
      await delay(add / 5)
      this.stalls.push(await stallOf(plugin.dsh))
    }
    const [barePrompt = 0, bareRead = 0, bareCommand = 0] = await waitsOf(this.bare, [look, shell('true')])
    const [prompt = 0, read = 0, command = 0] = await waitsOf(plugin, [look, { ...shell('true'), midway: think }])
    return { capture: [add, prompt + read + command - bareCommand], reading: [barePrompt + bareRead, prompt + read] }
  }

  async shell(): Promise<Times> {
    const replies = [0, 1, 2].map((n) => shell(`echo >> ${pathOf(n)}`))
    const [bare, plugin, status] = await sideBySide(
      ROUNDS,
      () => stepTime(this.bare, replies),
      () => stepTime(this.plugin, replies),
      async () => median([await this.#status(), await this.#status(), await this.#status()]),
    )
    return [status, plugin - bare]
  }

  async write(): Promise<number> {
    const replies = (round: number): Reply[] =>
      Array.from({ length: 5 }, (_, n) => call('write', { file_path: `new/${round}-${n}`, content: `${round} ${n}` }))
    const [bare, plugin] = await sideBySide(
      3 * ROUNDS,
      (round) => stepTime(this.bare, replies(round)),
      (round) => stepTime(this.plugin, replies(round)),
    )
    return Math.max(plugin - bare, 0)
  }

  restore(): Promise<Times> {
    const { plugin } = this
    const paths = Array.from({ length: RESTORED }, (_, n) => pathOf(Math.floor((n * this.files) / RESTORED)))
    const restore = async (): Promise<void> => {
      const { restored } = await plugin.do<{ restored: unknown[] }>('/files', { unsure: true })
      if (restored.length !== RESTORED) throw new Error(`${restored.length} files were restored.`)
    }
    return sideBySide(
      3 * ROUNDS,
      async (round) => {
        for (const path of paths) appendFileSync(join(this.copy, path), `${round}\n`)
        await settleDisk()
        return this.git('checkout', '--', ...paths)
      },
      async (round) => {
        await waitsOf(plugin, [shell(`for f in ${paths.join(' ')}; do echo ${round} >> $f; done`)])
        await plugin.do('/mark', { seq: await plugin.seq('Go', -1) })
        await settleDisk()
        await stallOf(plugin.dsh)
        return timed(restore).finally(async () => this.stalls.push(await stallOf(plugin.dsh)))
      },
    )
  }

  #status(): Promise<number> {
    return this.git('status', '--porcelain')
  }
}

/** The medians of the first captures of three workspaces, and the last of those. */
async function captured(files: number, hosts: [Dsh, Dsh]) {
  const [pair, ...others] = await Promise.all([0, 1, 2].map((n) => Pair.of(files, hosts, files + n)))
  const firsts = []
  for (const each of [...others, pair]) firsts.push(await (each as Pair).first())
  const [capture, reading] = [firsts.map((first) => first.capture), firsts.map((first) => first.reading)]
  return { pair: pair as Pair, capture: medians(capture), reading: medians(reading) }
}

export async function* filesRows(bench: Bench): AsyncGenerator<Row> {
  const hosts = await bench.pair({ fixtures: [join(import.meta.dirname, 'stalls.ts')] })
  // The first turn and the first command of a process load much of DSH.
  for (const dsh of hosts) await waitsOf(await dsh.session(), [call('glob', { pattern: '*' }), shell('true')])
  const files = bench.scaled(FILES)
  const small = await captured(files / 10, hosts)
  const smallShell = await small.pair.shell()
  const { pair: full, capture, reading } = await captured(files, hosts)
  const size = `${count(files)} files`
  const growth = `${count(files / 10)} → ${size}`
  const growing = (measure: string, from: Times, to: Times): Row =>
    growthRow(`${measure}, ${growth}`, [from[1], to[1]], [from[0], to[0]])

  yield timesRow(`The first capture, ${size}, beside \`git add -A\``, capture, 1)
  yield growing('The first capture', small.capture, capture)
  yield {
    measure: 'A prompt and a `read` while the first capture runs',
    bare: duration(reading[0]),
    plugin: duration(reading[1]),
    result: `${Math.round((100 * reading[1]) / capture[1])}% of the capture`,
    goal: 'No wait for it',
    met: reading[1] - reading[0] < capture[1] / 2,
  }
  const added = await full.shell()
  yield timesRow(`Time added to a shell call, ${size}, beside \`git status\``, added, 3)
  yield growing('Time added to a shell call', smallShell, added)
  yield limitRow(`Time added to a file tool's call, ${size}`, await full.write(), 10)
  yield timesRow(`Restoring ${RESTORED} of ${size}, beside \`git checkout\``, await full.restore(), 2)
  yield limitRow("The longest stall of DSH's event loop in a capture or a restore", Math.max(...full.stalls), 50)
}
