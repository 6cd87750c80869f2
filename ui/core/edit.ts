import { keep, recall } from './kept.ts'
import type { Save } from './parts/Editor.tsx'
import type { Part, Store } from './store.ts'
import { t } from './strings.ts'
import { isGone, isRemoved } from './visibility.ts'
import { write } from './write.tsx'

/** A text field turns every line end into LF. */
export const asTyped = (text: string) => text.replace(/\r\n?/g, '\n')

export const draftKeyOf = (store: Store, seq: number, what: string) => `${store.sessionId} ${seq} ${what}`

/**
 * The save function of one opened editor.
 * The revision grows with every operation in the session, so a stale one is a conflict only when this text changed.
 * A conflict is told once: saving again replaces the other change.
 */
export function beginEdit(store: Store, seq: number, part: Part, initial: string) {
  function read(): string {
    const change = store.getSnapshot().changes.get(seq)
    const text = part === 'reply' ? change?.reply : change?.reasoning
    return JSON.stringify([isRemoved(change), text, change?.cut ? change.stamp : null])
  }
  // A draft is compared with what the message was when its typing began.
  const draftKey = draftKeyOf(store, seq, part)
  const baseKey = `${draftKey} base`
  let base = (recall(draftKey) && recall(baseKey)) || read()
  let unchanged: string | null = asTyped(initial)
  keep(baseKey, base)

  return async function save(text: string): ReturnType<Save> {
    const snapshot = store.getSnapshot()
    if (isGone(snapshot, seq)) return { ok: false, error: t('gone') }
    if (text === unchanged) return { ok: true }
    if (read() !== base) {
      base = read()
      unchanged = null
      return { ok: false, error: t('conflict') }
    }
    const ifRevision = snapshot.state?.revision
    const answer = await write(store, 'edit', { seq, part, text, ifRevision })
    if (answer.ok) {
      base = read()
      unchanged = text
      return answer
    }
    if (answer.code !== 'stale-revision') return answer
    await store.refresh()
    return store.getSnapshot().state?.revision === ifRevision ? answer : save(text)
  }
}
