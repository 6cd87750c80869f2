import type { Locator } from 'playwright-core'

/** Without it, the click waits behind the frame that the pointer's arrival started, which no person's does. */
const PRESS_MS = 80

/** That a visible element with this text is on the page, or that none is. */
interface Outcome {
  selector: string
  text: string
  present: boolean
}

/** Clicks with the mouse. Gives the time from the click event to the end of the first frame with the outcome. */
export async function clickUntil(target: Locator, outcome: Outcome): Promise<number> {
  const watcher = await target.page().evaluateHandle(({ selector, text, present }) => {
    const reached = (): boolean =>
      [...document.querySelectorAll(selector)].some(
        (one) => one.textContent.includes(text) && one.checkVisibility({ visibilityProperty: true }),
      ) === present
    if (reached()) throw new Error(`The outcome of the click was there before it: ${text}`)
    const { promise, resolve, reject } = Promise.withResolvers<number>()
    const watch = (start: number): number =>
      requestAnimationFrame(() => {
        // A timer runs once this frame is styled, laid out and painted.
        if (reached()) setTimeout(() => resolve(performance.mark('bench-end').startTime - start))
        else if (performance.now() - start > 30_000) reject(new Error(`The click had no outcome: ${text}`))
        else watch(start)
      })
    const begin = ({ timeStamp }: Event): void => {
      performance.mark('bench-start')
      watch(timeStamp)
    }
    addEventListener('click', begin, { once: true, capture: true })
    return { promise }
  }, outcome)
  await target.click({ delay: PRESS_MS })
  return watcher.evaluate(({ promise }) => promise)
}
