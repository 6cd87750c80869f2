import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { Workspaces } from '../../workspace/workspaces.ts'
import { treeOf } from './tree.ts'

// Git is to read no configuration of the machine's.
Object.assign(process.env, {
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_CONFIG_GLOBAL: join(tmpdir(), 'retcon-no-config'),
  XDG_CONFIG_HOME: join(tmpdir(), 'retcon-no-config'),
  ...Object.fromEntries(
    ['AUTHOR', 'COMMITTER'].flatMap((role) => [
      [`GIT_${role}_NAME`, 'test'],
      [`GIT_${role}_EMAIL`, 'test@example.com'],
    ]),
  ),
})

export const rowsOf = (verdicts) =>
  verdicts.map(({ action, path, status, why }) => [action, path, status, why].filter(Boolean).join(' '))

/** A real workspace and a real store, in a folder of their own. */
export class Desk {
  constructor(files = {}, { limits, folder = mkdtempSync(join(tmpdir(), 'retcon-desk-')), root, report } = {}) {
    this.folder = realpathSync(folder)
    this.root = root ?? join(this.folder, 'work')
    this.store = join(this.folder, 'store')
    // A busy machine must not make a quick command look slow.
    this.limits = { sureMs: 600_000, ...limits }
    this.start = () => {
      this.workspaces?.close()
      this.workspaces = new Workspaces({ folder: this.store, excluded: [], limits: this.limits }, report)
    }
    mkdirSync(this.root, { recursive: true })
    for (const [path, bytes] of Object.entries(files)) this.write(path, bytes)
    this.start()
  }

  at = (path) => join(this.root, path)
  read = (path) => readFileSync(this.at(path), 'utf8')
  tree = () => treeOf(this.root)
  sh = (line, cwd = this.root) => execFileSync('sh', ['-ec', line], { cwd, encoding: 'utf8', stdio: 'pipe' })
  session = (name = 'one') => new Conversation(this, name)

  write(path, bytes) {
    mkdirSync(dirname(this.at(path)), { recursive: true })
    writeFileSync(this.at(path), bytes)
  }

  remove() {
    this.workspaces.close()
    rmSync(this.folder, { recursive: true, force: true })
  }
}

/** Tells the workspace what a host would: its calls, and where the files are to go. */
class Conversation {
  /** Every call of every branch, oldest first. */
  calls = []
  /** The calls on the visible path. */
  path = []
  #lastPath = []
  #recent = []
  #unfinished
  #tickets = 0

  constructor(desk, name) {
    this.desk = desk
    this.name = name
    this.owner = { root: desk.root, session: name, family: name }
  }

  /** A call that the capture never hears of. */
  call(path = undefined) {
    const call = `${this.name} ${this.calls.length}`
    this.calls.push({ call, expected: true, path })
    this.path = this.#lastPath = [...this.path, call]
    this.#recent = []
    this.#unfinished = undefined
    return call
  }

  /** Resolves to what ends the command. */
  async startCommand(text = 'work', { isShell = true, isBackground = false, directory = undefined } = {}) {
    const ticket = `${this.name} ${this.#tickets++}`
    await this.desk.workspaces.beforeCommand(
      ticket,
      { ...this.owner, call: this.call(), directory },
      { text, isShell, isBackground },
    )
    return () => this.desk.workspaces.after(ticket)
  }

  /** A command line, or a function that stands for a program which names no path. */
  async command(action, options = undefined) {
    const end = await this.startCommand(typeof action === 'string' ? action : undefined, options)
    if (typeof action === 'string') this.desk.sh(action, options?.directory)
    else await action()
    await end()
  }

  /** A command that is past the time in which its changes are sure before `action` happens. */
  async slowCommand(action, text = 'build') {
    const { workspaces, limits } = this.desk
    workspaces.limit({ sureMs: -1000 })
    const end = await this.startCommand(text)
    if (typeof action === 'string') this.desk.sh(action)
    else await action()
    await end()
    workspaces.limit({ sureMs: limits.sureMs })
  }

  async write(path, bytes) {
    const ticket = `${this.name} ${this.#tickets++}`
    await this.desk.workspaces.beforeWrite(ticket, { ...this.owner, call: this.call(path) }, this.desk.at(path))
    this.desk.write(path, bytes)
    await this.desk.workspaces.after(ticket)
  }

  /** Moves the head to another path, or back to after so many calls. */
  to(place) {
    this.path = Array.isArray(place) ? place : this.path.slice(0, place)
    this.#unfinished = undefined
    return this
  }

  destination(reverse) {
    const { path: wanted, calls } = this
    const crosses = ({ call }) => wanted.includes(call) !== this.#lastPath.includes(call)
    const later = calls.slice(calls.findLastIndex(({ call }) => wanted.includes(call)) + 1)
    const kept = later.filter((call) => !crosses(call)).map(({ call }) => call)
    return { wanted, crossed: calls.filter(crosses), kept, recent: this.#recent, reverse, unfinished: this.#unfinished }
  }

  preview = (diffOf, choice = {}) => this.desk.workspaces.preview(this.desk.root, this.destination(), choice, diffOf)
  rows = async () => rowsOf((await this.preview()).verdicts)
  differing = (isGoingOn) => this.desk.workspaces.differing(this.desk.root, this.destination(), isGoingOn)

  restore = (choice = {}, reverse = undefined) => this.#restore(this.destination(reverse), choice)

  async #restore(destination, choice) {
    const result = await this.desk.workspaces.restore(this.owner, destination, choice)
    if (result.aborted) return result
    const { manifest, gaps, git } = result
    this.#recent = [...this.#recent, manifest]
    if (destination.reverse) this.#unfinished = manifest
    await this.desk.workspaces.settle(result.id, true)
    return { manifest, gaps, git, restored: rowsOf(result.restored), skipped: rowsOf(result.skipped) }
  }

  /** Takes the changes of some calls out, or brings them in, and leaves all others as they are. */
  async only(calls, isBrought, choice = {}) {
    this.path = isBrought ? [...this.path, ...calls] : this.path.filter((call) => !calls.includes(call))
    const crossed = this.calls.filter(({ call }) => calls.includes(call))
    return this.#restore({ wanted: this.path, crossed, kept: [], recent: [], isBrought }, choice)
  }

  undo = ({ manifest }, choice = {}, follow = false) => this.restore(choice, { manifests: [manifest], follow })
}
