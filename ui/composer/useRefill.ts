import { useEffect, useMemo } from 'react'
import type { Image } from '../../api/contract.ts'
import { type Composer, composerOf, focusComposer } from '../dsh/composer.ts'
import type { SessionProps } from '../plugin.tsx'
import { useSelect } from '../shared/use.ts'
import type { Store } from '../store.ts'
import { Refill } from './refill.ts'
import { t } from './strings.ts'

const refills = new WeakMap<object, Refill>()

async function fileOf(store: Store, { attachmentId, mediaType, name = '' }: Image): Promise<File | undefined> {
  const answer = await store.read<{ data: string }>('image', { attachmentId })
  if (!answer.ok) return void store.fail(t('imageLost', { reason: answer.error }))
  return new File([Uint8Array.from(atob(answer.data), (byte) => byte.charCodeAt(0))], name, { type: mediaType })
}

/** The button that started or ended the rewind is gone by now. Someone at work elsewhere on the page is left alone. */
function takeLostFocus(): void {
  const focused = document.activeElement
  if (!focused?.getClientRects().length || focused.matches('body, .retcon-notices')) focusComposer()
}

function refillOf(composer: Composer, store: Store): Refill {
  const key = `dsh-retcon.rewind.${store.sessionId}`
  const refill =
    refills.get(composer.identity) ??
    new Refill({
      composer,
      load: () => JSON.parse(localStorage.getItem(key) ?? 'null'),
      save(filled) {
        try {
          if (filled) localStorage.setItem(key, JSON.stringify(filled))
          else localStorage.removeItem(key)
        } catch {
          // The storage is full, and DSH cannot keep its draft there either. This page still holds both.
        }
      },
      fileOf: (image) => fileOf(store, image),
      onChange: takeLostFocus,
    })
  refills.set(composer.identity, refill)
  return refill
}

/** Drives the composer from the session's state. Answers whether a draft is set aside. */
export function useRefill({ plugin, store }: SessionProps): boolean {
  const refill = useMemo(() => refillOf(composerOf(plugin.ctx, store.sessionId), store), [plugin, store])
  // A state left from an earlier visit may hold a rewind that has ended since.
  const pending = useSelect(store, ({ state, settled }) => (settled ? state?.pending : undefined))
  useEffect(() => refill.watch(), [refill])
  useEffect(() => {
    if (pending !== undefined) refill.follow(pending).catch(() => plugin.hooks.report('composer.refill', false))
  }, [plugin, refill, pending])
  return useSelect(refill.filled, (filled) => Boolean(filled?.aside.trim() || filled?.asideImages.length))
}
