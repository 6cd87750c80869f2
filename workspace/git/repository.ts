/** What git knows of a folder. Git is asked again only when a file that holds the answer has changed. */
import { statSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { tryStat } from '../disk.ts'
import { foldersAbove } from '../paths.ts'
import { type Ignores, textOf, topIgnores } from './ignores.ts'
import { askGit } from './run.ts'

/** What is checked out. `branch` is null on a detached head, `commit` before the first commit or without git. */
export interface Checkout {
  /** The absolute path of the repository's working folder. */
  repository: string
  branch: string | null
  commit: string | null
}

export interface GitState extends Checkout {
  /** The commit of each branch. A linked worktree has only its own, and no stashes: the rest is the main one's. */
  branches: Map<string, string>
  stashes: string[]
}

/** Which paths git lists. They are given from the top, a folder's with its closing `/`. */
export interface Listing {
  ignores: Ignores
  isTracked(path: string): boolean
}

function versionOf(file: string): string {
  try {
    const stats = statSync(file, { throwIfNoEntry: false })
    return stats ? `${stats.ino} ${stats.ctimeMs} ${stats.size}` : ''
  } catch {
    return ''
  }
}

/** An answer that holds while some files stay as they are. */
class Remembered<T> {
  #last: { versions: string; answer: Promise<T> } | undefined

  get(files: readonly string[], ask: () => Promise<T>): Promise<T> {
    const versions = files.map(versionOf).join()
    if (this.#last?.versions !== versions) this.#last = { versions, answer: ask() }
    return this.#last.answer
  }
}

const configHome = (): string => join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'git')

const userConfigs = (): string[] =>
  process.env.GIT_CONFIG_GLOBAL
    ? [process.env.GIT_CONFIG_GLOBAL]
    : [join(homedir(), '.gitconfig'), join(configHome(), 'config')]

/** A repository, a linked worktree, or a workspace that is neither and has the user's global rules alone. */
export class Repository {
  readonly #config = new Remembered<{ excludes: string; ignoreCase: boolean }>()
  readonly #tracked = new Remembered<Set<string>>()
  readonly #state = new Remembered<GitState>()
  /** Configuration files that git turned out to read, through `include` for one. */
  #included: string[] = []
  #ignores: Ignores | undefined

  constructor(readonly top: string) {}

  get isLinkedWorktree(): boolean {
    const { own, common } = this.#folders()
    return own !== common
  }

  async listing(): Promise<Listing> {
    const { own, common } = this.#folders()
    const configs = [...userConfigs(), join(common, 'config'), join(own, 'config.worktree')]
    const [{ excludes, ignoreCase }, tracked] = await Promise.all([
      this.#config.get([...configs, ...this.#included], () => this.#readConfig(configs)),
      this.#tracked.get([join(own, 'index')], () => this.#readIndex(own)),
    ])
    const text = `${textOf(excludes)}\n${textOf(join(common, 'info', 'exclude'))}`
    this.#ignores = topIgnores(text, ignoreCase, this.#ignores)
    return { ignores: this.#ignores, isTracked: (path) => tracked.has(path) || tracked.has(path.normalize()) }
  }

  state(): Promise<GitState> {
    const { own, common } = this.#folders()
    const named = /^ref: refs\/heads\/(.+)/.exec(textOf(join(own, 'HEAD')))?.[1]
    const files = [
      ...['HEAD', 'logs/HEAD', 'reftable/tables.list'].map((name) => join(own, name)),
      ...['refs/heads', `refs/heads/${named}`, 'packed-refs', 'logs/refs/stash', 'reftable/tables.list'].map((name) =>
        join(common, name),
      ),
    ]
    return this.#state.get(files, () => this.#readState(named ?? null, own === common))
  }

  /** The paths that differ between two commits, or undefined when git cannot tell. */
  async differences(from: string | null, to: string | null): Promise<Set<string> | undefined> {
    if (from === null || to === null) return undefined
    const names = await askGit(this.top, 'diff-tree', '-r', '-z', '--name-only', '--no-renames', from, to)
    return names === undefined ? undefined : new Set(names.split('\0'))
  }

  /** In a linked worktree or a submodule, `.git` is a file that names the real folder. */
  #folders(): { own: string; common: string } {
    const dotGit = join(this.top, '.git')
    const linked = tryStat(dotGit)?.isFile() ? /^gitdir: (.+)/.exec(textOf(dotGit))?.[1] : undefined
    const own = linked ? resolve(this.top, linked) : dotGit
    return { own, common: linked ? resolve(own, textOf(join(own, 'commondir')).trim()) : own }
  }

  async #readConfig(files: readonly string[]): Promise<{ excludes: string; ignoreCase: boolean }> {
    // Where there is no sign of git, it is not started: macOS would offer to install it.
    const listed = files.some(tryStat) ? await askGit(this.top, 'config', '-z', '--list', '--show-origin') : undefined
    const entries = [...(listed ?? '').matchAll(/(?:file:)?([^\0]*)\0([^\n\0]*)\n?([^\0]*)\0/g)]
    const origins = new Set(entries.map(([, origin = '']) => resolve(this.top, origin)))
    this.#included = [...origins].filter((file) => !files.includes(file) && tryStat(file))
    const setting = (key: string): string | undefined => entries.findLast((entry) => entry[2] === key)?.[3]
    const excludes = setting('core.excludesfile')?.replace(/^~(?=\/)/, homedir) ?? join(configHome(), 'ignore')
    return {
      excludes: resolve(this.top, excludes),
      ignoreCase: /^(true|yes|on|1|)$/i.test(setting('core.ignorecase') ?? 'false'),
    }
  }

  async #readIndex(own: string): Promise<Set<string>> {
    const listed = tryStat(join(own, 'index')) ? await askGit(this.top, 'ls-files', '-z', '--cached') : undefined
    const tracked = new Set<string>()
    for (const path of listed?.split('\0') ?? []) {
      tracked.add(path)
      if (tracked.has(path.slice(0, path.lastIndexOf('/') + 1))) continue
      for (const folder of foldersAbove(path)) tracked.add(folder)
    }
    return tracked
  }

  async #readState(named: string | null, isMain: boolean): Promise<GitState> {
    const refs = await askGit(
      this.top,
      'for-each-ref',
      '--format=%(HEAD) %(objectname) %(refname)',
      'refs/heads',
      'refs/stash',
    )
    const rows = [...(refs ?? '').matchAll(/^(.) (\w+) refs\/heads\/(.+)$/gm)]
    const current = rows.find(([, mark]) => mark === '*')
    const detached = current ? undefined : await askGit(this.top, 'rev-parse', '-q', '--verify', 'HEAD')
    const stashes =
      isMain && refs?.includes(' refs/stash') ? await askGit(this.top, 'rev-list', '-g', 'refs/stash') : ''
    const own = isMain ? rows : rows.filter((row) => row === current)
    return {
      repository: this.top,
      branch: current?.[3] ?? (detached ? null : named),
      commit: current?.[2] ?? detached?.trim() ?? null,
      branches: new Map(own.map(([, , commit = '', branch = '']) => [branch, commit])),
      stashes: stashes?.match(/\w+/g) ?? [],
    }
  }
}

/** Each one remembers its index, which can be large. */
const MAX_REMEMBERED = 256
const known = new Map<string, Repository>()

export function repositoryAt(top: string): Repository {
  const repository = known.get(top) ?? new Repository(top)
  if (known.size >= MAX_REMEMBERED) known.clear()
  known.set(top, repository)
  return repository
}

/** The innermost one whose working folder is or holds `folder`. */
export function repositoryAround(folder: string): Repository | undefined {
  if (tryStat(join(folder, '.git'))) return repositoryAt(folder)
  return dirname(folder) === folder ? undefined : repositoryAround(dirname(folder))
}

export const checkoutOf = ({ repository, branch, commit }: Checkout): Checkout => ({ repository, branch, commit })
