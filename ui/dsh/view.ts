/** What the Context tab and History need from DSH, and the ways out of them: to a row of the chat, and to another session. */
import { keyOf, SELECTORS } from './names.ts'
import type { ChatNode, MessageData, StepData, ToolData } from './nodes.ts'
import { sessionView } from './sessions.ts'
import type { ClientContext, SelectorHook } from './types.ts'

export interface ViewProps {
  useSession: SelectorHook<{ running?: boolean }>
  useProjection(key: string): unknown
}

/** A view with this attribute gets a fixed height and scrolls on its own, and the composer floats over its foot. */
export const OWN_SCROLLING = { 'data-conversation-composer-overlay': '' }

/**
 * A value that changes with each message and compaction, and not with each streamed chunk. The plugin's own signal
 * says nothing of messages, but DSH's token meter does.
 */
export function useProgress({ useSession, useProjection }: ViewProps): string {
  return JSON.stringify([useSession((session) => session.running), useProjection('contextBreakdown')])
}

/** DSH can show two sessions at once, and marks which is which. */
export function isComposerOf(sessionId: string, element: Element): boolean {
  const owner = element.closest<HTMLElement>('[data-conversation-session]')?.dataset.conversationSession ?? sessionId
  return owner === sessionId && element.matches(SELECTORS.composerField)
}

/** The chat is the header's first tab. */
const CHAT_TAB = 'header [role="tab"]'

const UNFOLDING_MS = 350

const frame = () => new Promise(requestAnimationFrame)

function shows(node: ChatNode | undefined, seq: number): boolean {
  const row = node?.data as Partial<MessageData & StepData & ToolData> | undefined
  return [row?.seq, row?.finalNode?.seq, row?.root?.seq].includes(seq)
}

interface Place {
  /** The seq of the message, and that of the row which it is drawn in or after. */
  message: number
  seq: number
  /** The earliest seq of the rows from there to the end of the chat. */
  earliest: number
}

export async function showRow(ctx: ClientContext, sessionId: string, { message, seq, earliest }: Place): Promise<void> {
  document.querySelector<HTMLElement>(CHAT_TAB)?.click()
  await frame()
  const view = sessionView(ctx, sessionId)
  const nodeOf = (key = '') => view?.chat()?.nodes.get(key)
  const first = () => nodeOf(view?.chat()?.order[0])?.anchorSeq ?? -1
  // A page that fails leaves the first row as it was.
  for (let before = Number.NaN; view?.hasOlder() && first() >= earliest && first() !== before; await frame()) {
    before = first()
    await view.loadOlder()
  }
  await frame()
  const rows = [...document.querySelectorAll<HTMLElement>(`${SELECTORS.row}:not([data-retcon="hidden"])`)]
  const anchorOf = (row: HTMLElement) => nodeOf(keyOf(row))?.anchorSeq ?? Number.POSITIVE_INFINITY
  const own = rows.findLast((row) => shows(nodeOf(keyOf(row)), seq))
  const before = rows.filter((row) => anchorOf(row) <= seq).sort((a, b) => anchorOf(a) - anchorOf(b))
  const placed = document.querySelector<HTMLElement>(`[data-retcon-seq="${message}"]`)
  const row = placed ?? own ?? before.at(-1) ?? rows[0]
  if (!row) return
  // DSH folds a turn's steps, and unfolds them for the browser's find. The event also ends following the tail.
  const folded = row.closest('[hidden]')
  row.dispatchEvent(new Event('beforematch', { bubbles: true }))
  if (folded) await new Promise((unfolded) => setTimeout(unfolded, UNFOLDING_MS))
  row.scrollIntoView({ block: row.offsetHeight > innerHeight / 2 ? 'start' : 'center' })
  row.tabIndex = -1
  row.focus({ preventScroll: true })
  row.animate({ background: ['#4d93f833', '#4d93f833', 'transparent'] }, 2000)
}

/** Goes to a session that the host has just made. */
export async function openSession(ctx: ClientContext, sessionId: string): Promise<void> {
  await (ctx.get('sessions') as { refresh(): Promise<void> }).refresh()
  const workspace = ctx.get('uiWorkspace') as { openSession(id: string): void }
  workspace.openSession(sessionId)
}
