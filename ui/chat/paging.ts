import type { Store } from '../core/store.ts'
import { isPrompt } from '../dsh/nodes.ts'
import type { SessionView } from '../dsh/sessions.ts'
import { layoutOf, nodesOf } from './plans.ts'

const ENOUGH_MESSAGES = 12

/** DSH's pages of history count hidden messages too, so after a long rewind a page can show nothing. */
export function pageFiller(store: Store, view: SessionView, stopped: AbortSignal) {
  let loading = false

  function tooFewShown(): boolean {
    if (!store.getSnapshot().state?.revision || !view.hasOlder()) return false
    const nodes = nodesOf(view.chat())
    const shown = nodes.filter(({ key }) => !layoutOf(store).getSnapshot().get(key)?.hidden)
    const messages = shown.filter((node) => isPrompt(node) || node.kind === 'assistant-step')
    return shown.length < nodes.length && messages.length < ENOUGH_MESSAGES
  }

  /** Each page that arrives adds rows, which asks again. One that fails adds none, which ends it. */
  return async function fill(): Promise<void> {
    if (loading || stopped.aborted || !tooFewShown()) return
    const first = view.chat()?.order[0]
    loading = true
    await view.loadOlder().finally(() => {
      loading = false
    })
    if (view.chat()?.order[0] !== first) await fill()
  }
}
