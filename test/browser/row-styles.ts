import type { Tab } from '../rig/tab.ts'

export const CHAT_STYLES =
  'style:is([data-plugin$="/dsh-client-ui-chat"], [data-plugin$="/dsh-client-ui-conversation"])'

/** How many rules in force use `:has()` on the chat's rows. */
export const slowRules = (tab: Tab) =>
  tab.page.locator(CHAT_STYLES).evaluateAll(
    (styles) =>
      styles
        .flatMap(({ sheet }) => (sheet.disabled ? [] : [...sheet.cssRules]))
        .flatMap((rule) => (rule instanceof CSSMediaRule ? [...rule.cssRules] : rule))
        .filter(({ selectorText = '' }) => /:has\((> \[data-slot|~)/.test(selectorText)).length,
  )
