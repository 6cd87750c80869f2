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

/** A click comes this soon after its press. */
const PRESS_MS = 1000

let ofPress: { at: number; answer: Promise<Read> } | undefined

/** For a button whose click needs the settings as they are now: they are read while it is still down. */
export function readOnPress(): void {
  ofPress = { at: performance.now(), answer: readConfig() }
}

/** The settings as of the click that is being handled. */
export function presentConfig(): Promise<Read> {
  const pressed = ofPress
  ofPress = undefined
  return pressed && performance.now() - pressed.at < PRESS_MS ? pressed.answer : readConfig()
}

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
