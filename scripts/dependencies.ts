// Installs the project's packages, and the pinned DSH beside it, where they are missing or out of date.
import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { root, WHEEL } from './harness/paths.ts'
import { writeDeclarations } from './wheel/declarations.ts'
import { unpack } from './wheel/unpack.ts'

type Packages = Record<string, { version: string; optional?: boolean }>

const contents = (path: string): string | undefined => (existsSync(path) ? readFileSync(path, 'utf8') : undefined)

function npmIsCurrent(): boolean {
  const packagesOf = (path: string): Packages => JSON.parse(contents(join(root, path)) ?? '{}').packages ?? {}
  const installed = packagesOf('node_modules/.package-lock.json')
  return Object.entries(packagesOf('package-lock.json')).every(
    ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
  )
}

function exitUnlessDone({ status }: { status: number | null }): void {
  if (status !== 0) process.exit(status ?? 1)
}

if (!npmIsCurrent()) {
  console.log("Installing the project's packages.")
  // Through a shell, because npm is a batch file on Windows.
  const command = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error'
  exitUnlessDone(spawnSync(command, { cwd: root, stdio: 'inherit', shell: true }))
}

const hasPip = (python: string): boolean => spawnSync(python, ['-m', 'pip', '--version']).status === 0

function fetchPython(): string | undefined {
  const prefix = join(root, '.cache', 'python')
  const python = process.platform === 'win32' ? join(prefix, 'python.exe') : join(prefix, 'bin', 'python')
  if (hasPip(python)) return python
  console.log('No Python with pip was found. Fetching one into .cache/python with micromamba.')
  const create = ['create', '--yes', '--quiet', '--prefix', prefix, '--override-channels', '--channel', 'conda-forge']
  return spawnSync('micromamba', [...create, 'pip'], { stdio: 'inherit' }).status === 0 ? python : undefined
}

function installWheel(): void {
  const python = ['python3', 'python'].find(hasPip) ?? fetchPython()
  if (!python) {
    console.error(
      'DSH 0.2.1-rc.2 comes from PyPI. Install Python 3 with pip (on Debian: apt-get install python3-pip) and run',
      'this command again, or set DSH_BIN to a DSH of your own.',
    )
    process.exit(1)
  }
  console.log('Installing DSH 0.2.1-rc.2 with pip (300 MB).')
  const flags = ['--quiet', '--disable-pip-version-check', '--no-deps', '--only-binary=:all:', '--upgrade']
  const install = ['-m', 'pip', 'install', ...flags, '--target', WHEEL.folder, WHEEL.requirement]
  const env = { ...process.env, PIP_ROOT_USER_ACTION: 'ignore' }
  exitUnlessDone(spawnSync(python, install, { stdio: 'inherit', env }))
}

if (!existsSync(WHEEL.bin) && !process.env.DSH_BIN?.trim()) installWheel()

// With a DSH of the user's alone, the demo runs, and the type check and the in-process tests do not.
if (existsSync(WHEEL.bin)) {
  unpack()
  await writeDeclarations()
}
