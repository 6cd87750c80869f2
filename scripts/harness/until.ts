import { setTimeout as sleep } from 'node:timers/promises'

const PATIENCE_MS = 60_000

/** Asks at growing intervals until `probe` gives a truthy value, and returns it. */
export async function until<Value>(what: string, probe: () => Value | Promise<Value>): Promise<NonNullable<Value>> {
  const deadline = Date.now() + PATIENCE_MS
  for (let pause = 10; Date.now() < deadline; pause = Math.min(pause * 1.5, 200)) {
    const value = await probe()
    if (value) return value
    await sleep(pause)
  }
  throw new Error(`Gave up waiting for ${what}.`)
}
