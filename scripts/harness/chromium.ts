import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { type Browser, chromium } from 'playwright-core'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge', 'chrome.exe']
const WINDOWS_ROOTS = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap((name) => process.env[name] ?? [])

export const NO_CHROMIUM =
  'No Chromium was found. Install Chromium, Chrome or Edge (on Debian: apt-get install chromium), ' +
  'or run `npx playwright-core install chromium`, or set CHROMIUM_PATH to the program.'

export function findChromium(): string | undefined {
  if (process.env.CHROMIUM_PATH) return process.env.CHROMIUM_PATH
  return [
    ...(process.env.PATH ?? '').split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name))),
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    ...WINDOWS_ROOTS.map((folder) => join(folder, 'Google', 'Chrome', 'Application', 'chrome.exe')),
    ...WINDOWS_ROOTS.map((folder) => join(folder, 'Microsoft', 'Edge', 'Application', 'msedge.exe')),
    chromium.executablePath(),
  ].find((path) => existsSync(path))
}

export function launchChromium(): Promise<Browser> {
  const executablePath = findChromium()
  if (!executablePath) throw new Error(NO_CHROMIUM)
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] })
}
