/**
 * `sessionQuery` reads the raw log for `@session` references, for the model's tools that search and read sessions, and for
 * the sidebar's search. Of a conversation with operations, each gets the events that its lines would have been.
 */
import type { SessionEventSearchDocument as Document, IndexedSession } from '@deepseek-ai/dsh-session-query'
import { blocksOf, type Line, textOf, wholeLines } from '../../projection/index.ts'
import { firstPrompt } from '../follow/title.ts'
import { type Conversation, StoredConversation } from '../sessions/conversation.ts'
import { storedMessage } from '../sessions/events.ts'
import { PLUGIN } from '../sources.ts'
import type { Context, SessionEvent, SessionId } from '../types.ts'
import type { Wiring } from '../wiring.ts'

/** These hold nothing that was said. The page opens a presented file through its event. */
const WORDLESS = /^(turn\/start|step\/|request\/context|sandbox\/|approval\/policy|permission\/|plan\/|deliverables\/)/

/** Marks the versions of sessions in the index, so that what was indexed without the plugin is indexed again. */
const MARK = ` ${PLUGIN}`

export function projectQueries(ctx: Context, { conversations, patches }: Wiring): void {
  patches.onService('sessionQuery.readSurface', async (native, id, ...rest) => {
    const snapshot = await native(id, ...rest)
    const conversation = await conversations.read(id)
    if (!conversation?.hasRecords) return snapshot
    return { ...snapshot, events: eventsOf(conversation, ({ projector }) => projector.lines) as typeof snapshot.events }
  })

  patches.onService('sessionQuery.readEvent', async (native, request, ...rest) => {
    const window = await native(request, ...rest)
    const conversation = await conversations.read(request.sessionId)
    if (!conversation?.hasRecords) return window
    const said = new Map(eventsOf(conversation, allLines).map((event) => [event.seq, event]))
    const read = (event: SessionEvent): SessionEvent => {
      const { seq, time, type } = event
      const withheld = { seq, time, type: `plugin:${PLUGIN}/withheld`, data: {} } as unknown as SessionEvent
      return said.get(seq) ?? (WORDLESS.test(type) ? event : withheld)
    }
    return { ...window, target: read(window.target), events: window.events.map(read) }
  })

  /** Not through `conversations`: a search reads every log, and would empty DSH's small cache of them. */
  async function conversationOf(id: SessionId): Promise<Conversation | undefined> {
    if (ctx.sessions.get(id)) return conversations.read(id)
    const log = await ctx.get('sessionPersistence')?.open(id, 'read')
    try {
      return log && new StoredConversation(log.header, (await log.read()).events)
    } finally {
      await log?.close()
    }
  }

  // While the first prompt is rewound, the title that was made from it waits for the next.
  patches.onService('sessionQuery.readTitleSnapshots', async (native, ...args) => {
    const results = await native(...args)
    for (const result of results) {
      if (result.status !== 'fulfilled' || (result.value.title?.source.kind ?? 'user') === 'user') continue
      const conversation = await conversationOf(result.sessionId)
      const isStale = conversation?.hasRecords && (conversation.hasNewerRecord || !firstPrompt(conversation))
      if (isStale) result.value = { session: result.value.session }
    }
    return results
  })

  async function project(indexed: IndexedSession): Promise<void> {
    const conversation = await conversationOf(indexed.header.id)
    if (conversation?.hasRecords) indexed.documents = documentsOf(conversation)
    indexed.fingerprint += MARK
  }

  patches.onService('sessionQuery._observeStable', async (native, indexed, signal) => {
    const marked = [...indexed].filter(([, { revision }]) => revision.endsWith(MARK))
    const known = new Map(marked.map(([id, { revision }]) => [id, { revision: revision.slice(0, -MARK.length) }]))
    const observed = await native(known, signal)
    for (const stored of observed.persisted.values()) {
      if (stored.loaded) await project(stored.loaded)
      stored.revision += MARK
    }
    for (const live of observed.live.values()) await project(live)
    return observed
  })
}

/** The summaries, and what they cover. */
const allLines = ({ projector }: Conversation): Line[] => [...wholeLines(projector.view), ...projector.lines]

/** Without the stream of a reply and the details of a result, which hold their first wording. */
function eventsOf(
  conversation: Conversation,
  linesOf: (conversation: Conversation) => readonly Line[],
): SessionEvent[] {
  if (conversation.hasNewerRecord) return []
  const events = conversation.events()
  return linesOf(conversation).flatMap(({ message, anchor, sources }) => {
    const event = events[anchor.seq]
    if (!event || sources.length === 0) return []
    const { seq, time } = event
    // A source can repeat the first words of its message.
    const said = message.role === 'user' && message !== anchor.stored ? { kind: message.source.kind } : message.source
    const { replayState: _, ...source } = said as typeof message.source
    const type = message.role === 'tool' ? 'tool/result' : `${message.role}/message`
    const read = { ...message, source }
    const data = message.role === 'user' ? read : { turn: anchor.turn.number, step: 0, message: read }
    return { type, seq, time, data, surfaceOp: 'append' } as unknown as SessionEvent
  })
}

function documentsOf(conversation: Conversation): Document[] {
  const sessionId = conversation.header.id
  const current = new Set(conversation.projector.lines.map(({ anchor }) => anchor.seq))
  const said = new Map(eventsOf(conversation, allLines).map((event) => [event.seq, event]))
  return [...said.values()].flatMap((event): Document[] => {
    const { seq, type, time } = event
    const message = storedMessage(event)
    const calls = blocksOf(message, 'tool-call').flatMap((call) => [call.name, call.arguments])
    const text = [textOf(message), ...calls].join('\n').trim()
    if (!text || message.role === 'system' || message.role === 'developer') return []
    const document = { sessionId, seq, type, time, text, surface: current.has(seq) ? 'current' : 'shadowed' } as const
    return calls.length === 0
      ? [document]
      : [document, { ...document, type: 'tool/call', text: calls.join('\n'), surface: 'log-only' }]
  })
}
