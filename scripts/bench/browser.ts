import { setTimeout as delay } from 'node:timers/promises'
import type { Locator, Page } from 'playwright-core'
import type { Tab } from '../../test/rig/tab.ts'
import { openStage } from '../stage.ts'
import { scrolling } from './context-tab.ts'
import { absolute, duration, median, type Row } from './measure.ts'

const ROWS = 250
const CLICKS = 15
/** Without it, the click waits behind the frame that the pointer's arrival started, which no person's does. */
const PRESS_MS = 80
const IDLE_MS = 10_000
const PLUGIN = 'dsh-retcon'

const button = (within: Locator | Page, name: string): Locator => within.getByRole('button', { name, exact: true })

/** From the click event to the start of the first frame in which `row` is gone, or reads differently. */
async function clickToChange(target: Locator, row: Locator): Promise<number> {
  const probe = await row.evaluateHandle((element) => {
    const edited = (): boolean => element.querySelector('textarea') === null && /edited \d/.test(element.textContent)
    const changed = Promise.withResolvers<number>()
    const watch = (start: number): number =>
      requestAnimationFrame(() =>
        !element.checkVisibility() || edited() ? changed.resolve(performance.now() - start) : watch(start),
      )
    addEventListener('click', (event) => watch(event.timeStamp), { once: true, capture: true })
    return { elapsed: changed.promise }
  })
  await target.click({ delay: PRESS_MS })
  return probe.evaluate(({ elapsed }) => elapsed)
}

async function* clicking(tab: Tab): AsyncGenerator<Row> {
  const { page, session } = tab
  const [prompt, reply, tail] = ['user', 'assistant-step', 'turn-tail'].map((kind) => tab.rows(kind).last()) as [
    Locator,
    Locator,
    Locator,
  ]
  const original = await reply.innerText()
  const actions: Record<string, (round: number) => Promise<number>> = {
    rewind: () => clickToChange(button(prompt, 'Rewind to here'), prompt),
    retract: () => clickToChange(button(tail, 'Retract'), reply),
    'save an edit': async (round) => {
      await button(tail, 'Edit reply').click()
      await page.getByRole('textbox', { name: 'Message text' }).fill(`edited ${round}`)
      return clickToChange(button(page, 'Save'), reply)
    },
  }
  for (const [name, act] of Object.entries(actions)) {
    const times: number[] = []
    for (let round = 0; round < CLICKS; round++) {
      times.push(await act(round))
      await session.do('/undo')
      await reply.getByText(original, { exact: true }).waitFor()
    }
    const ms = median(times)
    yield absolute(`Click to changed screen, ${ROWS} rows: ${name}`, duration(ms), '≤ 50 ms', ms <= 50)
  }
}

/** Runs in the page before its scripts: notes each request and timer that the plugin's own code starts. */
function watchCalls(plugin: string): void {
  const calls: string[] = []
  Object.assign(window, { calls })
  for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame', 'requestIdleCallback', 'fetch']) {
    const native = Reflect.get(window, name)
    Reflect.set(window, name, (...args: unknown[]) => {
      if (new Error().stack?.split('\n')[2]?.includes(plugin)) calls.push(name)
      return native(...args)
    })
  }
}

async function idling({ page }: Tab): Promise<Row> {
  const count = (): Promise<number> => page.evaluate('calls.length')
  const before = await count()
  await delay(IDLE_MS)
  const calls = (await count()) - before
  return absolute(`Requests and timers on a page idle for ${IDLE_MS / 1000} s`, String(calls), '0', calls === 0)
}

/** The longest stretch, between two idle moments of the page, that the profiler sees under the plugin's script. */
async function streaming(tab: Tab): Promise<Row> {
  const devtools = await tab.page.context().newCDPSession(tab.page)
  await devtools.send('Profiler.enable')
  await devtools.send('Profiler.start')
  const text = `${'The quick brown fox jumps over the lazy dog. '.repeat(111)}Done.`
  await tab.session.say('Go on.', { text, paceMs: 10 })
  await tab.rows('assistant-step').last().getByText('Done.').waitFor()
  const { profile } = await devtools.send('Profiler.stop')
  const under = new Set<number>()
  for (const { id, callFrame, children = [] } of profile.nodes) {
    if (under.has(id) || callFrame.url.includes(PLUGIN)) for (const one of [id, ...children]) under.add(one)
  }
  const idle = profile.nodes.find(({ callFrame }) => callFrame.functionName === '(idle)')?.id
  let [stretch, longest] = [0, 0]
  for (const [at, id] of (profile.samples ?? []).entries()) {
    if (id === idle) stretch = 0
    else if (under.has(id)) stretch += (profile.timeDeltas?.[at] ?? 0) / 1000
    longest = Math.max(longest, stretch)
  }
  return absolute(
    'The plugin’s most script time in a task while a reply streams',
    duration(longest),
    '< 50 ms',
    longest < 50,
  )
}

async function bundle({ page }: Tab): Promise<Row> {
  const bytes = await page.evaluate(async (plugin) => {
    const entry = performance.getEntriesByType('resource').find(({ name }) => name.includes(`/${plugin}/client.js`))
    return (await (await fetch(entry?.name ?? '')).arrayBuffer()).byteLength
  }, PLUGIN)
  return absolute('Client bundle, minified', `${(bytes / 1000).toFixed(1)} KB`, '≤ 80 KB', bytes <= 80_000)
}

export async function* browserRows(): AsyncGenerator<Row> {
  const stage = await openStage()
  try {
    const session = await stage.conversation('en')
    // A turn is three rows: the prompt, the reply and its buttons.
    for (let turn = 0; turn < ROWS / 3; turn++) await session.say(`Question ${turn}`, `Answer ${turn}`)
    const tab = await stage.open(session, { before: (page) => page.addInitScript(watchCalls, PLUGIN) })
    while ((await tab.rows().count()) < ROWS) {
      const shown = await tab.rows().count()
      await button(tab.page, 'Load earlier').click()
      await tab.rows().nth(shown).waitFor()
    }
    yield* clicking(tab)
    yield await idling(tab)
    yield await streaming(tab)
    yield await bundle(tab)
    await tab.close()
    yield await scrolling(stage)
  } finally {
    await stage.close()
  }
}
