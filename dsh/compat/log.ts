/** How DSH versions differ in sessions, events and messages. */
import { type Block, bodyOf, type Message, type Source, withBody } from '../../projection/index.ts'
import type { Session, SessionEvent, SessionHeader } from '../types.ts'

export const PLUGIN = 'dsh-retcon'

export interface NewerSession {
  snapshotEvents?(from?: number): readonly SessionEvent[]
  eventAt?(seq: number): SessionEvent | undefined
  surface: { replaceGeneration: number; contentGeneration?: number }
}

/** A copy of the whole log: never on a hot path. */
export const eventsOf = (session: Session): readonly SessionEvent[] => session.snapshotEvents()

/** The seqs of the first and last event that a replacement covers. Log format 3 renamed the fields. */
export function replacedRange(surfaceOp: object): { start: number; end: number } | undefined {
  const { startSeq, endSeq, start = startSeq, end = endSeq } = surfaceOp as Record<string, unknown>
  return typeof start === 'number' && typeof end === 'number' ? { start, end } : undefined
}

/** How often DSH's own message projections have changed what an old event says. Undefined on a host without them. */
export function nativeRewrites(session: Session): number | undefined {
  const { contentGeneration, replaceGeneration } = (session as NewerSession).surface
  return contentGeneration === undefined ? undefined : contentGeneration - replaceGeneration
}

/**
 * On a host with message projections, the pruner of tool results and the offloading of images read input messages
 * through `deriveEventMessage`. Both crash on null, and both log what they read: the pruner its text, the other the
 * positions of its images. So a changed result shows them no text, and every image keeps its place, marked as
 * offloaded already where the model does not get it.
 */
export function forRepair(stored: Message | null, sent: Message | undefined): Message | undefined {
  if (!stored || stored === sent || (stored.role !== 'user' && stored.role !== 'tool')) return sent
  if (!sent) return withBody(stored, [])
  const isImage = (block: Block): boolean => block.type === 'image'
  const rest = stored.source.kind === 'tool' ? [] : bodyOf(sent).filter((block) => !isImage(block))
  const images = bodyOf(stored)
    .filter(isImage)
    .map((image) => (bodyOf(sent).includes(image) ? image : { ...image, offloaded: true }))
  return withBody(sent, [...rest, ...images])
}

/** Migrations refuse a whole session for any other shape of source. */
export function noticeSource(header: SessionHeader, summary: string): object {
  const sender = header.version >= 4 ? { kind: `plugin:${PLUGIN}` } : { kind: 'plugin', plugin: PLUGIN }
  return { ...sender, form: 'notice', summary }
}

/** For a message that the model is to read. It belongs to its prompt, so it has no form that would make it a report. */
export const noteSource = (header: SessionHeader, topic: string): object =>
  header.version >= 4 ? { kind: `plugin:${PLUGIN}-${topic}` } : { kind: 'plugin', plugin: `${PLUGIN}-${topic}` }

export const isFromPlugin = (source: Source, plugin: string): boolean =>
  source.plugin === plugin || source.kind === `plugin:${plugin}`

/** The snapshot of permissions and sandbox. Log format 4 gave it a kind of its own. */
export const isRuntimeContext = (source: Source): boolean =>
  source.kind === 'runtime-context' || source.plugin === '@deepseek-ai/dsh-system-prompt'
