// `node scripts/bootstrap.mjs [script.ts] [arguments]` finds a Node that DSH runs on, installs what is missing, and runs
// the script. It is JavaScript without dependencies because it starts on Node 20 in a fresh clone.
import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { join } from 'node:path'

const cache = join(import.meta.dirname, '..', '.cache')

/** @returns {string} The path of a Node that DSH supports. Each of those also runs TypeScript as it is. */
function findNode() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number)
  if (major >= 24 || (major === 22 && minor >= 19)) return process.execPath

  const prefix = join(cache, 'node')
  const node = process.platform === 'win32' ? join(prefix, 'node.exe') : join(prefix, 'bin', 'node')
  if (existsSync(node)) return node

  console.log(`DSH needs Node 22.19 or 24 and later; this is ${process.version}. Fetching one into .cache/node.`)
  const create = ['create', '--yes', '--quiet', '--prefix', prefix, '--override-channels', '--channel', 'conda-forge']
  const { error, status } = spawnSync('micromamba', [...create, 'nodejs>=22.19,<23'], { stdio: 'inherit' })
  if (status === 0) return node
  console.error(
    error ? 'That needs micromamba, which is not on PATH.' : 'micromamba could not fetch it.',
    'Install a current Node from https://nodejs.org, then run this command again.',
  )
  process.exit(1)
}

/**
 * Runs Node and ends this process if it fails.
 * @param {string} node
 * @param {string[]} args
 */
async function run(node, args) {
  const child = spawn(node, args, { stdio: 'inherit' })
  process.on('SIGINT', () => child.kill('SIGINT')).on('SIGTERM', () => child.kill('SIGTERM'))
  const [status] = await once(child, 'exit')
  if (status !== 0) process.exit(status ?? 1)
}

const node = findNode()
await run(node, [join(import.meta.dirname, 'dependencies.ts')])
if (process.argv.length > 2) await run(node, process.argv.slice(2))
