import type { Answer, Config } from '../../api/contract.ts'
import { Cell } from './cell.ts'
import { get, post } from './http.ts'

type Read = Answer<{ config: Config }>

const CHANNEL = 'dsh-retcon.config'

/** The settings as last read. Null until then. */
export const config = new Cell<Config | null>(null)

function accept(answer: Read): Read {
  if (answer.ok) config.set(answer.config)
  return answer
}

export const readConfig = (): Promise<Read> => get<{ config: Config }>('config').then(accept)

/** Sends only what is named, so that what another tab has saved meanwhile stays. */
export async function saveConfig(change: object): Promise<Read> {
  const answer = accept(await post('config', change))
  const tabs = new BroadcastChannel(CHANNEL)
  tabs.postMessage(null)
  tabs.close()
  return answer
}

/** Reads the settings now, when another tab saves, and when the user comes back, perhaps from editing config.json. */
export function followConfig(): () => void {
  const tabs = new BroadcastChannel(CHANNEL)
  tabs.onmessage = readConfig
  addEventListener('focus', readConfig)
  void readConfig()
  return () => {
    tabs.close()
    removeEventListener('focus', readConfig)
  }
}
