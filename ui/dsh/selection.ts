/** The text that the user has selected in a reply of the chat. */
import { isReasoningRow, keyOf, SELECTORS } from './names.ts'
import { messageOf } from './nodes.ts'
import type { Chat } from './sessions.ts'

export interface Selected {
  seq: number
  /** As it is shown, without Markdown's marks. */
  passage: string
  /** What the reply shows in front of it. */
  before: string
}

/** What a reply's row shows beside the reply's own words. Of a formula, its TeX counts. */
const CHROME = `${SELECTORS.thinking}, ${SELECTORS.codeBanner}, details, sup, button, textarea, [aria-hidden="true"],
  math semantics > :not(annotation),
  .retcon-notes, .retcon-strip, .retcon-editor, .retcon-diff, .retcon-dimmed, .retcon-removed, .retcon-bubble`

/** A row of DSH's, or a message that the plugin draws inside one. */
export const messageAround = (node: Node | null | undefined): HTMLElement | undefined =>
  (node instanceof Element ? node : node?.parentElement)?.closest<HTMLElement>(`[data-retcon-seq], ${SELECTORS.row}`) ??
  undefined

/** The seq of the stored reply, or of the plugin's own message, that such an element shows. */
export function replyShownBy(message: HTMLElement, chat: Chat | undefined): number | undefined {
  const node = chat?.nodes.get(keyOf(message))
  if (node) return node.kind === 'assistant-step' ? messageOf(node) : undefined
  return message.dataset.retconSeq ? Number(message.dataset.retconSeq) : undefined
}

/** Undefined unless all the selected words lie in one reply of this chat. */
export function selectedIn(root: Element, chat: Chat | undefined): (Selected & { box: DOMRect }) | undefined {
  const selection = getSelection()
  const range = selection?.rangeCount && !selection.isCollapsed ? selection.getRangeAt(0) : undefined
  const message = messageAround(range?.startContainer)
  if (!range || !message || !root.contains(message) || isReasoningRow(message)) return undefined
  const seq = replyShownBy(message, chat)
  if (seq === undefined) return undefined

  let [before, passage] = ['', '']
  const walker = document.createTreeWalker(message, NodeFilter.SHOW_TEXT)
  while (walker.nextNode()) {
    const text = walker.currentNode as Text
    if (text.parentElement?.closest(CHROME) || messageAround(text) !== message) continue
    if (range.comparePoint(text, 0) > 0) break
    const from = text === range.startContainer ? range.startOffset : range.intersectsNode(text) ? 0 : text.length
    before += text.data.slice(0, from)
    passage += text.data.slice(from, text === range.endContainer ? range.endOffset : undefined)
  }
  // A triple click ends at the start of whatever follows, so only words out there count.
  const beyond = range.cloneRange()
  beyond.setStartAfter(message)
  const box = [...range.getClientRects()].findLast(({ width }) => width > 0)
  return passage.trim() && !beyond.toString().trim() && box ? { seq, passage: passage.trim(), before, box } : undefined
}
