/** Records left by dsh-time-weaver and dsh-rewind. They are read, never written, and name messages by seq. */
import * as z from 'zod'

export const LEGACY_SOURCES: readonly unknown[] = ['nova.timeweaver', 'xsj.rewind']

export const legacyRecord = z.discriminatedUnion('phase', [
  z.object({ phase: z.literal(['mark', 'cancel']) }),
  z.object({ phase: z.literal('commit'), hiddenFrom: z.number(), hiddenTo: z.number() }),
  z.object({ phase: z.literal('edit'), seq: z.number(), content: z.string() }),
  z.object({ phase: z.literal('retract'), seq: z.number(), placeholder: z.string().optional() }),
  z.object({ phase: z.literal('regenerate'), seq: z.number() }),
])
