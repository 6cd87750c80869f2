/**
 * An attempt answers a prompt that is already in the log, so DSH sees a turn that no person started. Some of its plugins
 * go by that, and each is shown a stand-in, which is never logged or sent.
 */

import { type Message, messagesOf, type Perspective } from '../../projection/index.ts'
import { listen } from '../services.ts'
import type { Conversation } from '../sessions/conversation.ts'
import { type Agent, type Context, fromDsh, type SessionEvent, toDsh } from '../types.ts'
import type { Wiring } from '../wiring.ts'

const PROMPT = { id: 'dsh-retcon-prompt', role: 'user', content: [], source: { kind: 'user' } } as const
const GOAL_TOOLS = ['create_goal', 'update_goal']

/** A turn that a report or a goal's round had started gains no authority by being redone. */
function redoesPrompt(conversation: Conversation): boolean {
  for (let node = conversation.projector.state.attempts.running?.start; node?.logged; node = node.parent) {
    const { kind, message } = node.logged
    if (kind === 'prompt') return true
    if (kind === 'reply' && !message.content.some(({ type }) => type === 'tool-call')) return false
  }
  return false
}

export function followHumanTurn(ctx: Context, { patches, preStep, conversations }: Wiring): void {
  // The goal tools look for a prompt among the open turn's events, in the tick in which they are called.
  listen(ctx, 'tools/execute', async ({ name, agent }, next) => {
    const conversation = agent && GOAL_TOOLS.includes(name) && conversations.changed(agent.session)
    const tool = conversation && redoesPrompt(conversation) && ctx.get('tools')?.get(name, agent)
    if (!tool) return next()
    const unwrapTool = patches.on('tool.execute', tool, (execute, input, call) => {
      if (call.agent !== agent) return execute(input, call)
      const unwrapSession = patches.on('session.snapshotEvents', agent.session, (native) => {
        unwrapSession()
        return [...native(), { type: 'user/message', data: toDsh(PROMPT) } as SessionEvent]
      })
      try {
        return execute(input, call)
      } finally {
        unwrapSession()
      }
    })
    return next().finally(unwrapTool)
  })
  const viewAtStart = ({ agent, step }: { agent: Agent; step: number }): Perspective | undefined =>
    step === 1 ? conversations.changed(agent.session)?.projector.view : undefined
  // The reminder of repeated calls counts on until it sees a prompt, and would count the calls of older versions.
  // Skills are loaded for the names in a prompt.
  preStep.before('an attempt counts as a prompt', (proposed) => {
    const view = viewAtStart(proposed)
    if (!view?.attempt) return
    const prompt = view.state.attempts.prompt?.logged
    proposed.messages = [...proposed.messages, toDsh({ ...PROMPT, content: prompt ? view.read(prompt).content : [] })]
  })
  preStep.after('a prompt has each skill once', (decision, proposed) => {
    const view = viewAtStart(proposed)
    const prompt = view?.state.attempts.prompt
    if (!prompt) return decision
    const loaded = messagesOf(view.head.below(prompt)).map(({ stored }) => stored.source.name)
    const isLoaded = ({ source }: Message): boolean =>
      source.kind === 'skill-invocation' && loaded.includes(source.name)
    return { ...decision, messages: decision.messages.filter((message) => !isLoaded(fromDsh(message))) }
  })
}
