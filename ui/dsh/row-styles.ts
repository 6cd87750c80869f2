/**
 * Some of DSH's rules use `:has()` in ways that make the browser go through the whole chat whenever it gains an element.
 * Here each such clause gives way, inside DSH's own rule, to one of the same meaning and specificity. Most then read an
 * attribute, which an observer keeps true. The others no longer search inside the chat.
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

/** Another view than the chat asks for a composer that floats. */
const FLOATER = '[data-conversation-composer-overlay]'
/** On the two frames around such a view. */
const FLOATS = 'data-retcon-floats'
const [ROOT, SCROLLER] = ['.wSkVaW_root', '.wSkVaW_scrollBody']
const VIEW = '> [data-slot="conversation.session"] > .wSkVaW_viewArea'

/** From the view and from the scroller down to the chat. */
const VIEW_TO_CHAT = '> * > * > .EvIC1a_root'
const TO_CHAT = `> * > * ${VIEW_TO_CHAT}`
const chatless = (toChat: string): string => `:where(:not(:has(${toChat})))`

const OVERLAY = `:has(${FLOATER})`
const FOLLOWING = ':has(.EvIC1a_root[data-chat-following-tail])'

/** The rules on a row after another are tried on every element of the page, and on its siblings, unless they say this first. */
const IN_FLOW = `:where(:is(.EvIC1a_column, [data-slot="${SLOTS.flow}"]) > *)`
const SHOWN = ':not([hidden]):not(.EvIC1a_flowItem'

/** As a browser writes them out. */
const CLAUSES: [slow: string, quick: string][] = [
  [`:has(> ${CONTENT}:empty)`, `[${EMPTY}][${EMPTY}]`],
  [`${PROMPT}:has(~ ${PROMPT})`, `${PROMPT}:not([${LAST_PROMPT}])`],
  [` ~ ${SHOWN}`, ` ~ ${IN_FLOW}${SHOWN}`],
  [` + ${SHOWN}`, ` + ${IN_FLOW}${SHOWN}`],
  ['.EvIC1a_column:has(> .EvIC1a_older) >', '.EvIC1a_column > .EvIC1a_older ~'],
  [`${ROOT}${OVERLAY}`, `${ROOT}[${FLOATS}]`],
  [`${SCROLLER}${OVERLAY} > .wSkVaW_composerSeat`, `${SCROLLER}[${FLOATS}] > .wSkVaW_composerSeat`],
  // A view measures itself before an observer runs, so what gives it its height must hold at once.
  [`${SCROLLER}${OVERLAY} ${VIEW}`, `${SCROLLER} ${VIEW}${chatless(VIEW_TO_CHAT)}${OVERLAY}`],
  [`${SCROLLER}${OVERLAY}`, `${SCROLLER}${chatless(TO_CHAT)}${OVERLAY}`],
  [FOLLOWING, `:is(:has(${TO_CHAT}[data-chat-following-tail]), ${chatless(TO_CHAT)}${FOLLOWING})`],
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

function markFloating(): void {
  for (const frame of document.querySelectorAll(`${ROOT}, ${SCROLLER}`))
    frame.toggleAttribute(FLOATS, frame.querySelector(FLOATER) !== null)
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
  const added = records.flatMap(({ addedNodes }) => elements(addedNodes))
  const removed = records.flatMap(({ removedNodes }) => elements(removedNodes))
  mark(added, lists)
  if ([...added, ...removed].some((element) => within(element, FLOATER).length > 0)) markFloating()
}

function replaceRules(): () => void {
  const rules = knownRules()
  if (rules.length === 0) return () => {}
  const observer = new MutationObserver(follow)
  observer.observe(document.body, { childList: true, subtree: true, attributeFilter: ['data-chat-flow-kind'] })
  mark([document.body])
  markFloating()
  for (const { rule, quick } of rules) rule.selectorText = quick
  return () => {
    for (const { rule, slow } of rules) rule.selectorText = slow
    observer.disconnect()
    for (const name of [EMPTY, LAST_PROMPT, FLOATS])
      for (const row of document.querySelectorAll(`[${name}]`)) row.removeAttribute(name)
  }
}

/** DSH's chat has added its styles by the time that it declares the slot of its rows. */
export function replaceSlowRowStyles({ ctx }: { ctx: ClientContext }): void {
  ctx.slots.inject(SLOTS.row, replaceRules)
}
