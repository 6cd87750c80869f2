/** What a view tab needs from DSH. */
import type { SelectorHook } from './types.ts'

export interface ViewProps {
  useSession: SelectorHook<{ running?: boolean }>
  useProjection(key: string): unknown
}

/** A view with this attribute gets a fixed height and scrolls on its own, and the composer floats over its foot. */
export const OWN_SCROLLING = { 'data-conversation-composer-overlay': '' }

/**
 * A value that changes with each message and compaction, and not with each streamed chunk. The plugin's own signal
 * says nothing of messages, but DSH's token meter does.
 */
export function useProgress({ useSession, useProjection }: ViewProps): string {
  return JSON.stringify([useSession((session) => session.running), useProjection('contextBreakdown')])
}
