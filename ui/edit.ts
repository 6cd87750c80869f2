import type { Part, Store } from './store.ts'
import { t } from './strings.ts'

/** A text field turns every line end into LF. */
const asTyped = (text: string) => text.replace(/\r\n?/g, '\n')

/**
 * The save function of one opened editor. It resolves to the reason for a refusal, or to null.
 * The revision grows with every operation in the session, so a stale one is a conflict only when this text changed.
 * A conflict is told once: saving again replaces the other change.
 */
export function beginEdit(store: Store, seq: number, part: Part, initial: string) {
  const read = () => {
    const { state, changes } = store.getSnapshot()
    const change = changes.get(seq)
    const removed = change !== undefined && change.state !== 'edited'
    return { revision: state?.revision, removed, text: part === 'reply' ? change?.reply : change?.reasoning }
  }
  let base = read()
  let unchanged: string | null = asTyped(initial)

  return async function save(text: string): Promise<string | null> {
    if (text === unchanged) return null
    const answer = await store.write('edit', { seq, part, text, ifRevision: base.revision })
    if (answer.ok) return null
    if (answer.code !== 'stale-revision') return answer.error
    await store.refresh()
    const before = base
    base = read()
    if (base.revision === before.revision) return answer.error
    if (base.text === before.text && base.removed === before.removed) return save(text)
    unchanged = null
    return t('conflict')
  }
}
