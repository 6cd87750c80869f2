import { spawn } from 'node:child_process'
import { host } from './host.ts'
import { toolPath } from './paths.ts'
import { Remote } from './remote.ts'

/** The setting that skips DSH's welcome notice. */
export const WELCOMED = { welcomeNoticeVersion: '2026-09-28.1' }

export interface LaunchOptions {
  home: string
  cwd: string
  /** Stands in for DeepSeek. Without it DSH uses the key and the endpoint of the environment. */
  modelUrl?: string
  port?: number
  /** Lets DSH open the user's browser. */
  open?: boolean
  /** Further arguments of `dsh web`. */
  args?: string[]
  env?: NodeJS.ProcessEnv
  /** A program and its arguments that start DSH, such as a sandbox. */
  through?: string[]
}

export interface Launched {
  url: string
  /** What DSH prints for the user to open. It carries the token that logs a browser in. */
  loginUrl: string
  /** Logged in. */
  remote: Remote
  pid: number
  exited: Promise<number | null>
  stop(signal?: NodeJS.Signals): Promise<void>
  /** Gives `listener` what DSH has printed so far, and then all that it prints. */
  follow(listener: (text: string) => void): void
}

/** The environment of a DSH that keeps to its own home and reports nothing. */
export function dshEnv({ home, modelUrl, env }: Pick<LaunchOptions, 'home' | 'modelUrl' | 'env'>): NodeJS.ProcessEnv {
  return {
    ...process.env,
    PATH: toolPath,
    DSH_HOME: home,
    DSH_AGENTS_HOME: home,
    DSH_TELEMETRY_DISABLED: '1',
    ...(modelUrl && {
      DEEPSEEK_API_KEY: 'scripted',
      DEEPSEEK_BASE_URL: modelUrl,
      DEEPSEEK_SEARCH_BASE_URL: modelUrl,
      DSH_TELEMETRY_OTLP_URL: `${modelUrl}/telemetry`,
    }),
    ...env,
  }
}

/** Starts `dsh web` on loopback and waits until it serves. */
export async function launch(options: LaunchOptions): Promise<Launched> {
  const { cwd, port = 0, open, args = [] } = options
  const flags = ['--port', String(port), ...(open ? [] : ['--no-open']), ...args]
  const [file = '', ...first] = [...(options.through ?? []), ...host.command]
  const child = spawn(file, [...first, 'web', ...flags], {
    cwd,
    env: { ...dshEnv(options), ...host.env },
    stdio: ['ignore', 'pipe', 'pipe'],
  })
  const abandon = () => child.kill('SIGKILL')
  process.prependOnceListener('exit', abandon)
  const exited = new Promise<number | null>((resolve) => child.once('exit', resolve))
  void exited.then(() => process.off('exit', abandon))

  async function stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    child.kill(signal)
    await exited
  }

  let output = ''
  function follow(listener: (text: string) => void): void {
    listener(output)
    for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', listener)
  }

  const loginUrl = await new Promise<string>((resolve, reject) => {
    follow((text) => {
      output += text
      const url = /dsh web: (http:\/\/127\.0\.0\.1:\d+\S*)\s/.exec(output)?.[1]
      if (url) resolve(url)
    })
    child.once('error', reject)
    child.once('close', () => reject(new Error(`DSH exited before it served:\n${output}`)))
  })
  const remote = await Remote.login(loginUrl)
  return { url: remote.url, loginUrl, remote, pid: child.pid as number, exited, stop, follow }
}
