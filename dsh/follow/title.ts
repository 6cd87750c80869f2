/** DSH makes a title once, from the first prompt of the raw log. Here it follows the prompts as they now read. */
import { isDeepStrictEqual } from 'node:util'
import type {
  SessionSeq,
  SessionTitleProvider,
  SessionTitleUserMessage as TitleInput,
} from '@deepseek-ai/dsh-session-title'
import { applyLayer, isBlank, isRemoved, type LoggedMessage, NO_OVERLAY, textOf } from '../../projection/index.ts'
import type { Patches } from '../patches.ts'
import type { Conversation } from '../sessions/conversation.ts'
import { isRecord } from '../sessions/events.ts'
import type { Context, Session, SessionEvent } from '../types.ts'
import type { ChangedOf, ChangedSession, FollowedState } from './followed-state.ts'
import { recentMoves } from './setting.ts'
import { StateLog } from './state-log.ts'

/** A title cannot be empty. This one stands in while every prompt is removed. */
const UNTITLED = '…'

/** A prompt's text as the event at a seq met it, by default now. */
function textAt({ projector: { view } }: Conversation, prompt: LoggedMessage, seq = Infinity): string {
  const layer = view.layerIn(view.stampOf(prompt)?.at(seq) ?? NO_OVERLAY)
  if (isRemoved(layer)) return ''
  return textOf(layer ? applyLayer(prompt.message, layer) : prompt.message)
}

/** The prompts of the visible path, summarised or not, that were sent with text. Mostly only the first is asked for. */
function* promptsOf(conversation: Conversation): Generator<TitleInput> {
  const { messages, timeline } = conversation.projector.state
  for (const logged of messages.all) {
    const counts = logged.kind === 'prompt' && logged.inTimeline && !logged.inserted && timeline.holds(logged)
    if (counts && !isBlank(textOf(logged.message)))
      yield { seq: logged.seq as SessionSeq, text: textAt(conversation, logged) }
  }
}

/** The first prompt that is not removed, or else the first. */
function firstPrompt(conversation: Conversation): TitleInput | undefined {
  let removed: TitleInput | undefined
  for (const prompt of promptsOf(conversation)) {
    if (prompt.text) return prompt
    removed ??= prompt
  }
  return removed
}

function fits(conversation: Conversation, title: SessionEvent<'session/title'>, first: TitleInput): boolean {
  const { messages, timeline } = conversation.projector.state
  const { messageSeqs } = title.data
  const isUnchanged = (seq: number): boolean => {
    const prompt = messages.bySeq(seq)
    if (!prompt || !timeline.holds(prompt)) return false
    return textAt(conversation, prompt) === textAt(conversation, prompt, title.seq)
  }
  return (messageSeqs.length > 1 || messageSeqs[0] === first.seq) && messageSeqs.every(isUnchanged)
}

/** A migration refuses a log in which the request for a title differs from the prompts as they were logged. */
function sessionFor({ agent, conversation }: ChangedSession, inputs: readonly TitleInput[]): Session {
  const { view, state } = conversation.projector
  const edited = inputs.some(({ seq }) => view.layerOf(state.messages.bySeq(seq) as LoggedMessage))
  return edited ? Object.create(agent.session, { append: { value: () => undefined } }) : agent.session
}

export function followTitle(ctx: Context, patches: Patches, changedOf: ChangedOf): FollowedState {
  const steered = new WeakSet<SessionTitleProvider>()

  function steer(provider: SessionTitleProvider | undefined): void {
    if (!provider || steered.has(provider)) return
    steered.add(provider)
    patches.on('titleProvider.generate', provider, async (native, request) => {
      const changed = changedOf(request.session)
      if (!changed) return native(request)
      const asked = new Set(request.messages.map(({ seq }) => seq))
      const read = (): TitleInput[] =>
        [...promptsOf(changed.conversation)].filter(({ seq, text }) => text && asked.has(seq))
      const messages = read()
      const title = await native({ ...request, session: sessionFor(changed, messages), messages })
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
    if (earlier) session.append('session/title', earlier.data)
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
