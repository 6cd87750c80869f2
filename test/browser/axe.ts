import axe from 'axe-core'
import type { Page } from 'playwright-core'

/** What axe finds wrong in the elements that match `selector`. DSH's own page is not the plugin's to mend. */
export async function violations(page: Page, selector: string): Promise<string[]> {
  await page.evaluate(axe.source)
  return page.evaluate(async (selector) => {
    const { violations } = await window.axe.run(selector)
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`))
  }, selector)
}

/** The elements that match `selector` and reach past the window's sides. */
export function overflowing(page: Page, selector: string): Promise<string[]> {
  return page.locator(selector).evaluateAll((elements) =>
    elements
      .filter((element) => {
        const { left, right } = element.getBoundingClientRect()
        return left < 0 || right > innerWidth
      })
      .map((element) => element.outerHTML.slice(0, 200)),
  )
}
