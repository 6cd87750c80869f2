import { useEffect, useMemo } from 'react'
import { together } from '../core/cell.ts'
import type { SessionProps } from '../core/plugin.tsx'
import { shelfOf } from '../core/shelf.ts'
import type { Store } from '../core/store.ts'
import { useSelect, useValue } from '../core/use.ts'
import { type Composer, composerOf, takeLostFocus } from '../dsh/composer.ts'
import { inRanges } from '../dsh/ranges.ts'
import { Refill } from './refill.ts'
import { type ReturnedAttachment, RewindStorage } from './storage.ts'
import { t } from './strings.ts'

const refills = new WeakMap<object, Refill>()

/** DSH takes a file with an image's type for an image, so any other goes without one. */
async function fileOf(
  store: Store,
  { attachmentId, mediaType, name = '' }: ReturnedAttachment,
): Promise<File | undefined> {
  const answer = await store.read<{ bytes: Blob }>('attachment', { attachmentId })
  if (!answer.ok) return void store.fail(t('lost', { name: name || t('image'), reason: answer.error }))
  return new File([answer.bytes], name, { type: mediaType })
}

function refillOf(composer: Composer, store: Store): Refill {
  const refill =
    refills.get(composer.identity) ??
    new Refill({
      composer,
      stored: new RewindStorage(localStorage, store.sessionId),
      shelf: shelfOf(store.sessionId),
      onWait: () => store.inform(t('sendWaits')),
      fileOf: (attachment) => fileOf(store, attachment),
      // In the next frame, so that the page is styled once for the focus and the new text.
      onChange: () => requestAnimationFrame(takeLostFocus),
    })
  refills.set(composer.identity, refill)
  return refill
}

/** Drives the composer from the session's state. Answers whether a draft is set aside. */
export function useRefill({ plugin, store }: SessionProps): boolean {
  const refill = useMemo(() => refillOf(composerOf(plugin.ctx, store.sessionId), store), [plugin, store])
  // A state left from an earlier visit may hold a rewind that has ended since.
  const state = useSelect(store, ({ state, settled }) => (settled ? state : null))
  useEffect(() => {
    addEventListener('storage', refill.hear)
    return together(refill.watch(), () => removeEventListener('storage', refill.hear))
  }, [refill])
  useEffect(() => {
    if (!state) return
    const shows = (seq: number) => !inRanges(state.hidden, seq)
    refill.follow(state.pending, shows).catch(() => plugin.hooks.report('composer.refill', false))
  }, [plugin, refill, state])
  return useValue(refill.hasDraftAside)
}
