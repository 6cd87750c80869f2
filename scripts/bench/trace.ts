/** Where the page's time goes. It counts the main thread's CPU time, which other work on the machine hardly changes. */
import { join } from 'node:path'
import type { Page } from 'playwright-core'
import { writeFiles } from '../harness/files.ts'
import { root } from '../harness/paths.ts'

interface TraceEvent {
  name: string
  pid: number
  tid: number
  /** In microseconds, as are the two durations. */
  ts: number
  dur?: number
  tdur?: number
  args?: { elementCount?: number }
}

const CATEGORIES = ['devtools.timeline', 'disabled-by-default-devtools.timeline', 'blink.user_timing']

const KINDS = { style: ['UpdateLayoutTree'], layout: ['Layout'], paint: ['PrePaint', 'Paint', 'Layerize', 'Commit'] }

/** The page marks the two ends of what is measured. */
function between(events: TraceEvent[]): TraceEvent[] {
  const [start, end] = ['start', 'end'].map((mark) => events.find(({ name }) => name === `bench-${mark}`))
  if (!start || !end) throw new Error('The trace lacks its marks.')
  const overlaps = ({ ts, dur = 0 }: TraceEvent): boolean => ts + dur >= start.ts && ts + dur <= end.ts
  return events.filter((event) => event.pid === start.pid && event.tid === start.tid && overlaps(event))
}

function summary(events: TraceEvent[]): string {
  const named = (...names: string[]): TraceEvent[] => events.filter(({ name }) => names.includes(name))
  const ms = (some: TraceEvent[]): number => Math.round(some.reduce((sum, { tdur = 0 }) => sum + tdur, 0) / 1000)
  const restyled = named(...KINDS.style).reduce((sum, { args }) => sum + (args?.elementCount ?? 0), 0)
  const kinds = Object.entries(KINDS).map(([kind, names]) => `${kind} ${ms(named(...names))}`)
  return `${ms(named('RunTask'))} ms of CPU (${kinds.join(', ')}); ${restyled} elements restyled`
}

/** Prints what `work` costs the page, and keeps its trace in .cache/traces, for the Performance panel of DevTools. */
export async function trace(name: string, page: Page, work: () => Promise<unknown>): Promise<void> {
  const browser = page.context().browser()
  await browser?.startTracing(page, { categories: [...CATEGORIES, ...(process.env.TRACE_MORE?.split(',') ?? [])] })
  await work()
  const json = String(await browser?.stopTracing())
  await writeFiles(join(root, '.cache', 'traces'), { [`${name.replace(/\W+/g, '-')}.json`]: json })
  console.error(`${name}: ${summary(between(JSON.parse(json).traceEvents))}`)
}
