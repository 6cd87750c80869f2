import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'

setFlagsFromString('--expose-gc')
export const collectGarbage: () => void = runInNewContext('gc')

export function heapUsed(): number {
  collectGarbage()
  return process.memoryUsage().heapUsed
}

/** In milliseconds. */
export function timed(work: () => unknown): number {
  const start = performance.now()
  work()
  return performance.now() - start
}

export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * share)] ?? Number.NaN
}

export const median = (values: readonly number[]): number => quantile(values, 0.5)

/** The median of each of two samplers. They take turns, so that a busy machine slows both alike. */
export function sideBySide(rounds: number, bare: () => number, plugin: () => number): [bare: number, plugin: number] {
  const samples = Array.from({ length: rounds }, (_, round): [number, number] => {
    if (round % 2 === 0) return [bare(), plugin()]
    const first = plugin()
    return [bare(), first]
  })
  return [median(samples.map(([one]) => one)), median(samples.map(([, other]) => other))]
}

export interface Row {
  measure: string
  bare: string
  plugin: string
  result: string
  goal: string
  met: boolean
}

export const duration = (ms: number): string =>
  ms < 1 ? `${Number((ms * 1000).toPrecision(3))} µs` : `${Number(ms.toPrecision(3))} ms`

export const count = (value: number): string => value.toLocaleString('en')

export function timesRow(measure: string, [bare, plugin]: [number, number], limit: number): Row {
  const ratio = plugin / bare
  const result = `${ratio.toFixed(2)}×`
  return { measure, bare: duration(bare), plugin: duration(plugin), result, goal: `≤ ${limit}×`, met: ratio <= limit }
}

/** `extra` is what the plugin adds to `bare`. */
export function onTopRow(measure: string, [bare, extra]: [number, number], percent: number, unit = duration): Row {
  const share = (100 * extra) / bare
  const result = `${share < 0 ? '' : '+'}${share.toFixed(1)}%`
  return {
    measure,
    bare: unit(bare),
    plugin: unit(bare + extra),
    result,
    goal: `≤ +${percent}%`,
    met: share <= percent,
  }
}

/** For a measure that bare DSH has no figure for. */
export const absolute = (measure: string, result: string, goal: string, met: boolean): Row => ({
  measure,
  bare: '',
  plugin: '',
  result,
  goal,
  met,
})
