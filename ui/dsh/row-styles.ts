/**
 * Some of DSH's rules use `:has()` in ways that make the browser go through the whole chat whenever it gains an element.
 * Here each such clause gives way, inside DSH's own rule, to one of the same meaning and specificity. Those on rows then
 * read an attribute, which an observer keeps true. Those around the chat no longer search inside it.
 */
import { SLOTS } from './names.ts'
import type { ClientContext } from './types.ts'

const STYLES = 'style:is([data-plugin$="/dsh-client-ui-chat"], [data-plugin$="/dsh-client-ui-conversation"])'
const RULE_COUNT = 12

const CONTENT = `[data-slot="${SLOTS.row}"]`
const PROMPT = ':is([data-chat-flow-kind="user"], [data-chat-flow-kind="steering"])'

/** On a row that draws nothing. */
const EMPTY = 'data-retcon-empty'
/** On a prompt that no other follows among its siblings. */
const LAST_PROMPT = 'data-retcon-last-prompt'

/** From the scroller down to the chat. */
const TO_CHAT = '> * > * > * > * > .EvIC1a_root'
const chatless = (above = ''): string => `:where(:not(:has(${above}${TO_CHAT})))`

/** Another view than the chat asks for a composer that floats. */
const OVERLAY = ':has([data-conversation-composer-overlay])'
const FOLLOWING = ':has(.EvIC1a_root[data-chat-following-tail])'

/** As a browser writes them out. */
const CLAUSES: [slow: string, quick: string][] = [
  [`:has(> ${CONTENT}:empty)`, `[${EMPTY}][${EMPTY}]`],
  [`${PROMPT}:has(~ ${PROMPT})`, `${PROMPT}:not([${LAST_PROMPT}])`],
  ['.EvIC1a_column:has(> .EvIC1a_older) >', '.EvIC1a_column > .EvIC1a_older ~'],
  [`.wSkVaW_scrollBody${OVERLAY}`, `.wSkVaW_scrollBody${chatless()}${OVERLAY}`],
  [`.wSkVaW_root${OVERLAY}`, `.wSkVaW_root${chatless('> * > * ')}${OVERLAY}`],
  [FOLLOWING, `:is(:has(${TO_CHAT}[data-chat-following-tail]), ${chatless()}${FOLLOWING})`],
]

function styleRules(rules: Iterable<CSSRule>): CSSStyleRule[] {
  return [...rules].flatMap((rule) => {
    if (rule instanceof CSSStyleRule) return rule
    return rule instanceof CSSMediaRule ? styleRules(rule.cssRules) : []
  })
}

/** The rules with those clauses, or none where this DSH's styles are not the known ones. */
function knownRules(): { rule: CSSStyleRule; slow: string; quick: string }[] {
  const found = [...document.querySelectorAll<HTMLStyleElement>(STYLES)]
    .flatMap(({ sheet }) => styleRules(sheet?.cssRules ?? []))
    .map((rule) => {
      const slow = rule.selectorText
      return { rule, slow, quick: CLAUSES.reduce((selector, clause) => selector.replaceAll(...clause), slow) }
    })
    .filter(({ slow, quick }) => slow !== quick)
  const rest = (slow: string): string => CLAUSES.reduce((selector, [clause]) => selector.replaceAll(clause, ''), slow)
  return found.length === RULE_COUNT && !found.some(({ slow }) => rest(slow).includes(':has(')) ? found : []
}

function markEmpty(content: Element): void {
  content.parentElement?.toggleAttribute(EMPTY, content.matches(':empty'))
}

function markLastPrompt(list: Element): void {
  const prompts = list.querySelectorAll(`:scope > ${PROMPT}`)
  for (const [at, prompt] of prompts.entries()) prompt.toggleAttribute(LAST_PROMPT, at === prompts.length - 1)
}

const within = (element: Element, selector: string): Element[] => [
  ...(element.matches(selector) ? [element] : []),
  ...element.querySelectorAll(selector),
]

const elements = (nodes: NodeList): Element[] => [...nodes].filter((node) => node instanceof Element)

/** Marks what has just entered the page, and the `lists` of rows whose prompts have changed in another way. */
function mark(added: Element[], lists = new Set<Element | null>()): void {
  for (const element of added) {
    for (const content of within(element, CONTENT)) markEmpty(content)
    for (const prompt of within(element, PROMPT)) lists.add(prompt.parentElement)
  }
  for (const list of lists) if (list) markLastPrompt(list)
}

function follow(records: MutationRecord[]): void {
  const lists = new Set<Element | null>()
  for (const { type, target, removedNodes } of records) {
    if (!(target instanceof Element)) continue
    if (type === 'attributes') lists.add(target.parentElement)
    else if (target.matches(CONTENT)) markEmpty(target)
    else if (elements(removedNodes).some((row) => row.hasAttribute(LAST_PROMPT))) lists.add(target)
  }
  mark(
    records.flatMap(({ addedNodes }) => elements(addedNodes)),
    lists,
  )
}

function replaceRules(): () => void {
  const rules = knownRules()
  if (rules.length === 0) return () => {}
  const observer = new MutationObserver(follow)
  observer.observe(document.body, { childList: true, subtree: true, attributeFilter: ['data-chat-flow-kind'] })
  mark([document.body])
  for (const { rule, quick } of rules) rule.selectorText = quick
  return () => {
    for (const { rule, slow } of rules) rule.selectorText = slow
    observer.disconnect()
    for (const name of [EMPTY, LAST_PROMPT])
      for (const row of document.querySelectorAll(`[${name}]`)) row.removeAttribute(name)
  }
}

/** DSH's chat has added its styles by the time that it declares the slot of its rows. */
export function replaceSlowRowStyles({ ctx }: { ctx: ClientContext }): void {
  ctx.slots.inject(SLOTS.row, replaceRules)
}
