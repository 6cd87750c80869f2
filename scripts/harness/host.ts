// Which DSH runs: DSH_BIN, else the makers' wheel.
import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { toolPath, WHEEL } from './paths.ts'

interface Host {
  version: string
  /** The program and its first arguments. */
  command: [file: string, ...args: string[]]
  env: NodeJS.ProcessEnv
}

function program(path: string): Pick<Host, 'command' | 'env'> {
  const mend = `--require ${JSON.stringify(join(import.meta.dirname, 'mend-wheel.cjs'))}`
  return {
    command: /\.[cm]?js$/.test(path) ? [process.execPath, path] : [path],
    env: basename(path) === basename(WHEEL.bin) ? { NODE_OPTIONS: mend } : {},
  }
}

function own(path: string): Host {
  // DSH is started in other folders than this one. A bare name is looked up on PATH.
  const { command, env } = program(existsSync(path) ? resolve(path) : path)
  const [file, ...args] = command
  try {
    const options = { encoding: 'utf8', env: { ...process.env, PATH: toolPath } } as const
    const version = execFileSync(file, [...args, '--version'], options).trim()
    return { version, command, env }
  } catch (error) {
    throw new Error(`DSH_BIN is "${path}", which does not run: ${(error as Error).message}`)
  }
}

const ownPath = process.env.DSH_BIN?.trim()

export const host: Host = ownPath ? own(ownPath) : { version: '0.2.1-rc.2', ...program(WHEEL.bin) }
