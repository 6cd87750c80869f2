/** Keeps the reply that the page has asked for in view. */
import type { Plugin } from '../core/plugin.tsx'
import type { Store } from '../core/store.ts'
import { when } from '../dsh/composer.ts'
import { SELECTORS } from '../dsh/names.ts'
import { messageOf } from '../dsh/nodes.ts'
import type { SessionView } from '../dsh/sessions.ts'
import { nodesOf } from './plans.ts'
import { isHolding } from './steady.ts'

const isTyping = () => document.activeElement?.matches('textarea, input, [contenteditable="true"]')

export function followAttempts(plugin: Plugin, store: Store, view: SessionView, root: Element): () => void {
  const stateOf = () => store.getSnapshot().state

  /** Later turns that were kept come back under the finished reply, and would take the view along to their end. */
  async function returnToReply(turnsBefore: number): Promise<void> {
    const { revision, turnCount = 0 } = stateOf() ?? {}
    if (turnCount >= turnsBefore) return
    await when(store, () => stateOf()?.revision !== revision || stateOf()?.turnCount !== turnCount)
    const reply = nodesOf(view.chat()).findLast(({ kind }) => kind === 'assistant-step')
    const seq = stateOf()?.revision === revision && !stateOf()?.failures.length && reply && messageOf(reply)
    if (seq && root.isConnected && !isTyping()) await plugin.showInChat(store, seq)
  }

  return store.writing.subscribe(async () => {
    const writing = store.writing.getSnapshot()
    const turnsBefore = stateOf()?.turnCount ?? 0
    if (!writing || !('started' in (await writing.answer))) return
    // DSH stops following the end when the rows of the old version go, which it learns of in the frame after.
    for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame)
    if (!isHolding()) root.querySelector<HTMLElement>(SELECTORS.toEnd)?.click()
    if ('keepLater' in writing.input && writing.input.keepLater) await returnToReply(turnsBefore)
  })
}
