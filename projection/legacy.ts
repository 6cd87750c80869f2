/** Records left by dsh-time-weaver and dsh-rewind. They are read, never written, and name messages by seq. */
import { z } from 'zod'
import type { Item } from './item.ts'
import { isBlank } from './message.ts'
import { nextOverlay, type Rewrite } from './overlay.ts'
import type { SkipReason } from './record.ts'
import { DEFAULT_PLACEHOLDER } from './sendable.ts'
import type { Change, Folded } from './state.ts'

export const LEGACY_SOURCES: readonly unknown[] = ['nova.timeweaver', 'xsj.rewind']

const record = z.discriminatedUnion('phase', [
  z.object({ phase: z.literal(['mark', 'cancel']) }),
  z.object({ phase: z.literal('commit'), hiddenFrom: z.number(), hiddenTo: z.number() }),
  z.object({ phase: z.literal('edit'), seq: z.number(), content: z.string() }),
  z.object({ phase: z.literal('retract'), seq: z.number(), placeholder: z.string().optional() }),
  z.object({ phase: z.literal('regenerate'), seq: z.number() }),
])

export function legacyChange({ transcript }: Folded, data: unknown): Change | SkipReason {
  const parsed = record.safeParse(data).data
  if (!parsed) return 'malformed'
  const rewrite = (items: Item[], edit: Rewrite): Change => ({
    overlays: items.map((item) => [item, nextOverlay(item, item.overlay, edit, 'user')]),
  })
  const base = { target: '', placeholder: DEFAULT_PLACEHOLDER }
  if (parsed.phase === 'commit') {
    const hidden = transcript.items.filter(
      ({ seq, node }) => node && seq >= parsed.hiddenFrom && seq <= parsed.hiddenTo,
    )
    return rewrite(hidden, { ...base, op: 'delete' })
  }
  if (!('seq' in parsed)) return {}
  const item = transcript.bySeq(parsed.seq)?.original
  if (!item) return 'missing-message'
  if (item.kind === 'standing' || item.kind === 'silent') return {}
  if (parsed.phase === 'regenerate') return rewrite([item], { ...base, op: 'delete' })
  const text = (parsed.phase === 'edit' ? parsed.content : parsed.placeholder) ?? ''
  if (isBlank(text)) return rewrite([item], { ...base, op: 'retract' })
  if (parsed.phase === 'retract') return rewrite([item], { ...base, op: 'retract', placeholder: text })
  return rewrite([item], { ...base, op: 'edit', part: 'reply', text })
}
