/** Keeps the reply that the page has asked for, or brought over, in view. */
import type { State } from '../../api/contract.ts'
import type { Plugin } from '../core/plugin.tsx'
import type { Store, Writing } from '../core/store.ts'
import { when } from '../dsh/composer.ts'
import { SELECTORS } from '../dsh/names.ts'
import { messageOf } from '../dsh/nodes.ts'
import { stretchOf } from '../dsh/ranges.ts'
import type { SessionView } from '../dsh/sessions.ts'
import { nodesOf } from './plans.ts'
import { isHolding } from './steady.ts'

const isTyping = () => document.activeElement?.matches('textarea, input, [contenteditable="true"]')

export function followAttempts(plugin: Plugin, store: Store, view: SessionView, root: Element): () => void {
  /** Later turns that were kept come back under the finished reply, and would take the view along to their end. */
  async function returnToReply(started: State): Promise<void> {
    const stateOf = () => store.getSnapshot().state ?? started
    const isLatest = () => stateOf().lastOperation?.id === started.lastOperation?.id
    await when(store, () => !isLatest() || stateOf().turnCount > started.turnCount)
    const { order } = stateOf()
    const reply = nodesOf(view.chat()).findLast(({ kind }) => kind === 'assistant-step')
    const seq = isLatest() && reply && messageOf(reply)
    const isBuried = seq && stretchOf(order, seq) < order.length - 1
    if (isBuried && root.isConnected && !isTyping()) await plugin.showInChat(store, seq)
  }

  return store.writing.subscribe(async () => {
    const { route, input, answer } = store.writing.getSnapshot() as Writing
    const { ok, started, state } = (await answer) as { ok: boolean; started?: true; state: State }
    if (!started && !(ok && route === 'pick')) return
    // DSH stops following the end when the rows of the old version go, which it learns of in the frame after.
    for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame)
    if (!isHolding()) root.querySelector<HTMLElement>(SELECTORS.toEnd)?.click()
    if ('keepLater' in input && input.keepLater) await returnToReply(state)
  })
}
