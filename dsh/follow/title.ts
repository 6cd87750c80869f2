/** DSH makes a title once, from the first prompt of the raw log. Here it follows the prompts as they now read. */

import { isDeepStrictEqual } from 'node:util'
import type {
  SessionSeq,
  SessionTitleProvider,
  SessionTitleUserMessage as TitleInput,
} from '@deepseek-ai/dsh-session-title'
import { applyLayer, isBlank, isRemoved, NO_OVERLAY, textOf } from '../../projection/index.ts'
import type { Conversation, LiveConversation } from '../sessions/conversation.ts'
import { isRecord } from '../sessions/events.ts'
import type { Context, Session, SessionEvent } from '../types.ts'
import type { Wiring } from '../wiring.ts'
import type { ChangedSession, FollowedState } from './followed-state.ts'
import { recentMoves } from './setting.ts'
import { replaced } from './side-texts.ts'
import { StateLog } from './state-log.ts'

/** A title cannot be empty. This one stands in while every prompt is removed. */
const UNTITLED = '…'

/**
 * The prompts of the visible path as the event at a seq met them, by default now; a removed one has no text. A title may
 * name only events that DSH logged, oldest first, so a reworded or replayed prompt goes by the seq of its original.
 */
function* promptsOf({ projector: { view, state } }: Conversation, at = Infinity): Generator<TitleInput> {
  const head = at === Infinity ? view.head : state.timeline.headAt(at)
  let last = -1
  for (const { logged } of head.path()) {
    if (logged?.kind !== 'prompt' || !logged.firstSent.isLogged || isBlank(textOf(logged.firstSent.stored))) continue
    const seq = logged.firstSent.seq as SessionSeq
    const layer = view.layerIn(view.stampOf(logged)?.at(at) ?? NO_OVERLAY)
    const text = isRemoved(layer) ? '' : textOf(applyLayer(logged.message, layer))
    if (seq > last) yield { seq, text }
    last = Math.max(last, seq)
  }
}

/** The first prompt that is not removed, or else the first. */
export function firstPrompt(conversation: Conversation): TitleInput | undefined {
  for (const prompt of promptsOf(conversation)) if (prompt.text) return prompt
  return promptsOf(conversation).next().value
}

function fits(conversation: Conversation, title: SessionEvent<'session/title'>, first: TitleInput): boolean {
  const { messageSeqs } = title.data
  if (messageSeqs.length < 2 && messageSeqs[0] !== first.seq) return false
  function named(at?: number): TitleInput[] {
    const found: TitleInput[] = []
    for (const prompt of promptsOf(conversation, at)) {
      if (messageSeqs.includes(prompt.seq) && found.push(prompt) === messageSeqs.length) break
    }
    return found
  }
  const now = named()
  return now.length === messageSeqs.length && isDeepStrictEqual(now, named(title.seq))
}

/** A migration refuses a log in which the request for a title differs from the prompts as they were logged. */
function sessionFor({ session }: LiveConversation, inputs: TitleInput[], logged: readonly TitleInput[]): Session {
  const texts = new Map(logged.map(({ seq, text }) => [seq, text]))
  const edited = inputs.some(({ seq, text }) => texts.get(seq) !== text)
  return edited ? Object.create(session, { append: { value: () => undefined } }) : session
}

export function followTitle(ctx: Context, { patches, conversations }: Wiring): FollowedState {
  const steered = new WeakSet<SessionTitleProvider>()

  function steer(provider: SessionTitleProvider | undefined): void {
    if (!provider || steered.has(provider)) return
    steered.add(provider)
    patches.on('titleProvider.generate', provider, async (native, request) => {
      const changed = conversations.changed(request.session)
      if (!changed) return native(request)
      const asked = new Set(request.messages.map(({ seq }) => seq))
      const read = (): TitleInput[] => [...promptsOf(changed)].filter(({ seq, text }) => text && asked.has(seq))
      const messages = read()
      const title = await native({ ...request, session: sessionFor(changed, messages, request.messages), messages })
      if (!isDeepStrictEqual(read(), messages)) throw new Error('The prompts were changed meanwhile.')
      return title
    })
  }

  function reconcile({ agent: { session }, conversation }: ChangedSession): void {
    const service = ctx.get('sessionTitle')
    const titles = StateLog.of(conversation).list('session/title')
    const current = titles.at(-1)
    steer(service?.registration?.provider)
    if (!service || !current || current.data.source.kind === 'user' || conversation.isSubagent) return
    const first = firstPrompt(conversation)
    // With the first prompt rewound, the title waits for the one that takes its place.
    if (!first || fits(conversation, current, first)) return
    const earlier = titles.findLast((title) => fits(conversation, title, first))
    if (earlier) session.append('session/title', replaced(conversation, earlier))
    else service.appendFallback(session, { ...first, text: first.text || UNTITLED })
    // If the model cannot be asked, the prompt's first words stay, as they do in DSH.
    if (!earlier && first.text) service.refresh(session).catch(() => undefined)
  }

  return {
    reconcile,
    // A title also goes stale without a move: by an edit, by the prompt after a rewind, or by arriving late.
    stirredBy: (event) =>
      isRecord(event) ||
      event.type === 'session/title' ||
      (event.type === 'user/message' && event.data.source?.kind === 'user'),
    difference(conversation) {
      const title = StateLog.of(conversation).list('session/title').at(-1)
      const since = recentMoves(conversation)?.last.seq ?? Infinity
      if (!title || title.seq < since || title.data.source.kind === 'user') return undefined
      return { kind: 'title', outcome: 'back', title: title.data.title }
    },
  }
}
