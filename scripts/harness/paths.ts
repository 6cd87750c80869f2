import { delimiter, dirname, join } from 'node:path'

export const root = join(import.meta.dirname, '..', '..')

const wheelFolder = join(root, '.cache', 'dsh-0.2.1rc2')
const platform = { darwin: 'macos', win32: 'win' }[process.platform as string] ?? process.platform
const executable = `deepseek-harness-sdk-runtime-${platform}-${process.arch}${platform === 'win' ? '.exe' : ''}`

/** DeepSeek ships the current DSH on PyPI, as one executable with Node inside. */
export const WHEEL = {
  requirement: 'deepseek-harness-runtime-bin==0.2.1rc2',
  folder: wheelFolder,
  bin: join(wheelFolder, 'deepseek_harness_runtime', 'runtime', executable),
}

export const pnpmBin = join(root, 'node_modules', 'pnpm', 'bin', 'pnpm.cjs')
export const tscBin = join(root, 'node_modules', 'typescript', 'bin', 'tsc')

/** A PATH that starts with this Node and the project's pnpm, which `dsh plugin` calls by name. */
export const toolPath = [dirname(process.execPath), join(root, 'node_modules', '.bin'), process.env.PATH].join(
  delimiter,
)
