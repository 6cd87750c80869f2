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

/** A triple click runs on to the next words that can be selected, past a reply's buttons and past hidden rows. */
const PASSED = `${SELECTORS.tail}, [data-retcon="hidden"]`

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
  const range = selection?.rangeCount ? selection.getRangeAt(0) : undefined
  const message = messageAround(range?.startContainer)
  if (!range || range.collapsed || !message || !root.contains(message) || isReasoningRow(message)) return undefined
  const seq = replyShownBy(message, chat)
  if (seq === undefined) return undefined

  let [before, passage] = ['', '']
  const last = new Range()
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT)
  walker.currentNode = message
  while (walker.nextNode()) {
    const text = walker.currentNode as Text
    if (range.comparePoint(text, 0) > 0) break
    if (text.parentElement?.closest(CHROME)) continue
    const from = text === range.startContainer ? range.startOffset : range.intersectsNode(text) ? 0 : text.length
    const to = text === range.endContainer ? range.endOffset : text.length
    const hasWords = text.data.slice(from, to).trim() !== ''
    const owner = messageAround(text)
    if (owner !== message) {
      if (hasWords && !owner?.matches(PASSED)) return undefined
      continue
    }
    before += text.data.slice(0, from)
    passage += text.data.slice(from, to)
    if (!hasWords) continue
    last.setStart(text, from)
    last.setEnd(text, to)
  }
  const box = [...last.getClientRects()].at(-1)
  return box && { seq, passage: passage.trim(), before, box }
}
