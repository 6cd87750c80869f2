import { setTimeout as delay } from 'node:timers/promises'

/** DSH works on after a turn has ended. No user is quick enough to wait for that, but the next sample would. */
export const rest = (): Promise<void> => delay(100)

/** Something measured once, as a rule in milliseconds. */
export type Sampler = (round: number) => Promise<number>

export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now()
  await work()
  return performance.now() - start
}

export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * share)] ?? Number.NaN
}

export const median = (values: readonly number[]): number => quantile(values, 0.5)

/** The median of each sampler. They take turns, in changing order, so that a busy machine slows them alike. */
export async function sideBySide<const Samplers extends Sampler[]>(
  rounds: number,
  ...samplers: Samplers
): Promise<{ [At in keyof Samplers]: number }> {
  const sides = samplers.map((sample) => ({ sample, values: [] as number[] }))
  for (let round = 0; round < rounds; round++) {
    for (const { sample, values } of round % 2 ? sides.toReversed() : sides) values.push(await sample(round))
  }
  return sides.map(({ values }) => median(values)) as { [At in keyof Samplers]: number }
}

export interface Row {
  measure: string
  bare: string
  plugin: string
  result: string
  goal: string
  met: boolean
}

export const count = (value: number): string => value.toLocaleString('en')

const rounded = (value: number): string => count(Number(value.toPrecision(3)))

export const duration = (ms: number): string => (ms < 1 ? `${rounded(ms * 1000)} µs` : `${rounded(ms)} ms`)

export const kilobytes = (bytes: number): string => `${rounded(bytes / 1000)} KB`

export const megabytes = (bytes: number): string => `${count(Math.round(bytes / 1e6))} MB`

export function timesRow(measure: string, [bare, plugin]: [number, number], limit: number): Row {
  const ratio = plugin / bare
  const result = `${ratio.toFixed(2)}×`
  return { measure, bare: duration(bare), plugin: duration(plugin), result, goal: `≤ ${limit}×`, met: ratio <= limit }
}

/** For a write that bare DSH does not have. */
export function againstOneEdit(measure: string, times: [edit: number, write: number], limit: number): Row {
  const { bare: edit, ...row } = timesRow(measure, times, limit)
  return { ...row, bare: '', plugin: `${row.plugin}; one edit ${edit}` }
}

/** Times at one size and at ten times that. Linear is at most 12×. */
export function growthRow(measure: string, plugin: [number, number], bare?: [number, number]): Row {
  const both = (times: number[] = []): string => times.map(duration).join(' → ')
  return { ...timesRow(measure, plugin, 12), bare: both(bare), plugin: both(plugin) }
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

export const limitRow = (measure: string, value: number, limit: number, unit = duration): Row =>
  absolute(measure, unit(value), `≤ ${unit(limit)}`, value <= limit)
