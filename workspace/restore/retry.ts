import { setTimeout as delay } from 'node:timers/promises'
import { codeOf } from '../disk.ts'

const WAITS_MS = [20, 40, 80, 160, 320]

const IN_USE = ['EPERM', 'EBUSY', 'EACCES']

/** Windows refuses to replace or delete a file that is open, as one is for a moment in a virus scanner or an indexer. */
export async function retried<T>(action: () => T, platform: string = process.platform): Promise<T> {
  for (const wait of platform === 'win32' ? WAITS_MS : []) {
    try {
      return action()
    } catch (error) {
      if (!IN_USE.includes(codeOf(error))) throw error
      await delay(wait)
    }
  }
  return action()
}
