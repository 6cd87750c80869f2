import { join } from 'node:path'
import type { Browser, Locator, Page } from 'playwright-core'
import { root } from '../../scripts/harness/paths.ts'
import type { Scripted } from '../../scripts/model/reply.ts'
import type { ModelRequest } from '../../scripts/model/server.ts'
import type { Session } from './session.ts'

export interface TabOptions {
  locale?: 'en' | 'zh'
  theme?: 'light' | 'dark'
  viewport?: { width: number; height: number }
  /** Runs before the page loads, to add init scripts or routes. */
  before?: (page: Page) => Promise<unknown>
}

/** A blank page with a storage of its own. */
export async function newPage(browser: Browser, locale: TabOptions['locale']): Promise<Page> {
  const context = await browser.newContext({
    locale: locale === 'zh' ? 'zh-CN' : 'en-US',
    // Without a GPU, DSH's animations cost more than all else that a test does.
    reducedMotion: 'reduce',
    permissions: ['clipboard-read', 'clipboard-write'],
  })
  // A busy machine needs more than Playwright's 30 s to load DSH's page.
  context.setDefaultTimeout(60_000)
  return context.newPage()
}

/** DSH's page, open on one session. It does not need Vitest. */
export class Tab {
  readonly page: Page
  session: Session
  /** Uncaught exceptions and `console.error` calls of the page. */
  readonly errors: string[] = []

  private constructor(page: Page, session: Session) {
    this.page = page
    this.session = session
    page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message))
    page.on('console', (message) => {
      // The browser logs failed connections and error statuses itself, without arguments. Tests cause both.
      if (message.type() === 'error' && message.args().length > 0) this.errors.push(message.text())
    })
  }

  static async open(browser: Browser, session: Session, options: TabOptions = {}): Promise<Tab> {
    return Tab.show(await newPage(browser, options.locale), session, options)
  }

  /** Opens a session in `page` as on a first visit, whatever it has shown before. */
  static async show(page: Page, session: Session, options: TabOptions = {}): Promise<Tab> {
    const { theme = 'light', viewport = { width: 1280, height: 800 } } = options
    await page.emulateMedia({ colorScheme: theme })
    await page.setViewportSize(viewport)
    await page.mouse.move(0, 0)
    await page.context().clearCookies()
    await page.request.get(session.dsh.loginUrl, { maxRedirects: 0 })
    await page.goto(`${session.dsh.url}/rig/status`)
    await page.evaluate(async (sessionId) => {
      for (const { name = '' } of await indexedDB.databases()) indexedDB.deleteDatabase(name)
      sessionStorage.clear()
      localStorage.clear()
      localStorage.setItem('dsh.sessions.current', JSON.stringify({ sessionId }))
    }, session.id)
    const tab = new Tab(page, session)
    await options.before?.(page)
    await tab.reload()
    return tab
  }

  get composer(): Locator {
    return this.page.locator('[data-composer-card] :is(textarea, [role="textbox"])')
  }

  /** The visible rows of the chat; of one of DSH's kinds if given, such as `user` or `assistant-step`. */
  rows(kind?: string): Locator {
    return this.page.locator(kind ? `[data-chat-flow-kind="${kind}"]:visible` : '[data-chat-flow-key]:visible')
  }

  /** Opens every fold of a turn's steps. */
  async unfold(): Promise<void> {
    const folded = this.page.locator(':is([data-turn-process]:enabled, [data-process-activity])[aria-expanded="false"]')
    const next = folded.filter({ visible: true }).first()
    await this.rows().first().waitFor()
    while ((await next.count()) > 0) await next.click()
  }

  /** Opens another session from the sidebar, which takes a title of its own. */
  async switchTo(session: Session): Promise<void> {
    const title = session.id.slice(-12)
    await session.rpc('session.rename', { title })
    await this.page.getByRole('tree').getByText(title).click()
    await this.page.getByText(title).nth(1).waitFor()
    this.session = session
  }

  async reload(): Promise<void> {
    await this.page.goto(this.session.dsh.url)
    await this.composer.and(this.page.locator(':enabled:not([readonly]), [contenteditable=true]')).waitFor()
  }

  /** Types a prompt over the draft and sends it. Returns the turn's last request once the turn is over. */
  async say(text: string, ...replies: Scripted[]): Promise<ModelRequest> {
    await this.composer.fill(text)
    return this.submit(...replies)
  }

  /** Like `say`, for what the composer already holds. */
  submit(...replies: Scripted[]): Promise<ModelRequest> {
    return this.session.turn(() => this.composer.press('Enter'), ...replies)
  }

  /** Saves .cache/screenshots/<name>.png and returns its path. */
  async screenshot(name: string): Promise<string> {
    const path = join(root, '.cache', 'screenshots', `${name}.png`)
    await this.page.screenshot({ path, animations: 'disabled' })
    return path
  }

  async close(): Promise<void> {
    // A route that is still being answered fails when its page goes, which says nothing about the test.
    await this.page.unrouteAll({ behavior: 'ignoreErrors' })
    await this.page.context().close()
  }
}
