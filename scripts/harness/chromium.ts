import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { type Browser, chromium } from 'playwright-core'

/** Chromium without its own interface. A test's page costs it about a third of the CPU time. */
const SHELL = 'chromium-headless-shell'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge', 'chrome.exe']
const WINDOWS_ROOTS = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap((name) => process.env[name] ?? [])

const NO_CHROMIUM =
  'No Chromium was found. Install Chromium, Chrome or Edge (on Debian: apt-get install chromium-headless-shell), ' +
  'or run `npx playwright-core install chromium`, or set CHROMIUM_PATH to the program.'

function findChromium(): string | undefined {
  if (process.env.CHROMIUM_PATH) return process.env.CHROMIUM_PATH
  const folders = (process.env.PATH ?? '').split(delimiter)
  return [
    ...[SHELL, ...NAMES].flatMap((name) => folders.map((folder) => join(folder, name))),
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    ...WINDOWS_ROOTS.map((folder) => join(folder, 'Google', 'Chrome', 'Application', 'chrome.exe')),
    ...WINDOWS_ROOTS.map((folder) => join(folder, 'Microsoft', 'Edge', 'Application', 'msedge.exe')),
    chromium.executablePath(),
  ].find((path) => existsSync(path))
}

/** Installs a missing Chromium where that takes no password, as in a Debian container. Otherwise says how. */
export function ensureChromium(): void {
  if (findChromium()) return
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    console.log('Installing Chromium with apt-get.')
    const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } } as const
    spawnSync('apt-get', ['update', '-qq'], options)
    spawnSync('apt-get', ['install', '-qq', '--no-install-recommends', SHELL], options)
  }
  if (!findChromium()) console.error(`${NO_CHROMIUM} Until then, all that needs a browser fails.`)
}

export function launchChromium(...args: string[]): Promise<Browser> {
  const executablePath = findChromium()
  if (!executablePath) throw new Error(NO_CHROMIUM)
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic', ...args], handleSIGTERM: false })
}
