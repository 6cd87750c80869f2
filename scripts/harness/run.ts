import { execFile } from 'node:child_process'
import { host } from './host.ts'
import { toolPath } from './paths.ts'

export interface RunOptions {
  cwd?: string
  env?: NodeJS.ProcessEnv
  shell?: boolean
}

/** Runs a program to its end and returns what it printed. A failure carries both streams: pnpm reports on stdout. */
export function run(file: string, args: string[], { env, ...options }: RunOptions = {}): Promise<string> {
  return new Promise((resolve, reject) => {
    execFile(file, args, { ...options, env: { ...process.env, PATH: toolPath, ...env } }, (error, stdout) => {
      if (error) reject(new Error(`${error.message}\n${stdout}`))
      else resolve(stdout)
    })
  })
}

export const runNode = (args: string[], options?: RunOptions): Promise<string> => run(process.execPath, args, options)

/** Runs `dsh <args>` to its end. */
export function runDsh(args: string[], { env, ...options }: RunOptions = {}): Promise<string> {
  const [file, ...first] = host.command
  return run(file, [...first, ...args], { ...options, env: { ...env, ...host.env } })
}
