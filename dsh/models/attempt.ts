/**
 * Another model for one attempt. DSH takes a session's model from the last request header in its log, so the header
 * that the attempt found is logged again before its turn ends. A header outside a turn would fail DSH's migrations.
 */

import type { LlmCallConfig } from '@deepseek-ai/dsh-llm'
import { type Route, sameRoute, steeredRoute } from '../../projection/index.ts'
import { listenFirst } from '../services.ts'
import type { Agent, Context, Session } from '../types.ts'
import type { Wiring } from '../wiring.ts'

export function routeAttempts(ctx: Context, { conversations, patches, preStep }: Wiring): void {
  const restoring = new WeakSet<Session>()
  const routeOf = (agent: Agent | undefined): Route | undefined => {
    const attempt = conversations.changed(agent?.session)?.projector.state.attempts.running
    return steeredRoute(attempt?.turn?.steering)
  }

  /** The model to go back to, when a crash ended an attempt before its header could be logged again. */
  function interrupted(agent: Agent | undefined, selected: Partial<Route>): LlmCallConfig | undefined {
    const conversation = conversations.changed(agent?.session)
    const last = conversation?.projector.state.turns.all.at(-2)
    const isLeftOver = (config?: Partial<Route>): boolean =>
      config?.model !== undefined && sameRoute(config, last?.steering ?? {})
    if (!last || !isLeftOver(selected) || !isLeftOver(agent?.session.requestHeader()?.config)) return undefined
    const header = conversation?.events().findLast(({ type, seq }) => type === 'request/header' && seq < last.startSeq)
    return header?.type === 'request/header' ? header.data.header.config : undefined
  }

  function restoreAtTurnEnd(session: Session): void {
    const [before, context] = [session.requestHeader(), session.requestContext()]
    if (!before || restoring.has(session)) return
    const unwrap = patches.on('session.append', session, (native, ...args) => {
      if (args[0] === 'turn/end') {
        unwrap()
        restoring.delete(session)
        const { adapterDefaults: _, ...now } = session.requestHeader() ?? before
        const { config, adapterDefaults } = before
        session.append('request/header', {
          header: { ...now, config, ...(adapterDefaults && { adapterDefaults }) },
          reason: 'change',
        })
        if (context) session.append('request/context', context)
      }
      return Reflect.apply(native, session, args)
    })
    restoring.add(session)
  }

  // Around DSH's own listeners, which put in the session's model.
  listenFirst(ctx, 'system-prompt/assemble', async (_, context, next) => {
    const assembled = await next()
    const { agent } = context as { agent?: Agent }
    const { provider, model } = routeOf(agent) ?? interrupted(agent, assembled.variables) ?? {}
    return model ? { ...assembled, variables: { ...assembled.variables, provider, model } } : assembled
  })
  listenFirst(ctx, 'agent/request', async ({ agent }, next) => {
    const config = await next()
    const route = routeOf(agent)
    if (!route) return interrupted(agent, config) ?? config
    if (sameRoute(route, config)) return config
    restoreAtTurnEnd(agent.session)
    // An effort and a limit that suit one model may be refused by another, which then takes its own defaults.
    const { reasoningEffort: _, maxTokens: __, ...rest } = config
    return { ...rest, ...route }
  })
  // Within one series of requests, DSH would send the system prompt that names the old model, and then the new one.
  preStep.after('system prompt names the model', (decision, { agent, step }) => {
    const turns = conversations.changed(agent.session)?.projector.state.turns.all.slice(-2) ?? []
    const switches = step === 1 && turns.some(({ steering }) => steering?.model)
    return switches ? { ...decision, startsRequestSeries: true } : decision
  })
}
