/**
 * Another model for one attempt. DSH takes a session's model from the last request header in its log, so the header
 * that the attempt found is logged again before its turn ends. A header outside a turn would fail DSH's migrations.
 */

import { type Route, sameRoute, steeredRoute } from '../../projection/index.ts'
import { listenFirst } from '../services.ts'
import type { Agent, Context, Session } from '../types.ts'
import type { Wiring } from '../wiring.ts'

type Header = NonNullable<ReturnType<Session['requestHeader']>>

export function routeAttempts(ctx: Context, { conversations, patches, preStep }: Wiring): void {
  const restoring = new WeakSet<Session>()
  const routeOf = (agent: Agent | undefined): Route | undefined => {
    const attempt = conversations.changed(agent?.session)?.projector.state.attempts.running
    return steeredRoute(attempt?.turn?.steering)
  }

  /**
   * The session's own header, when `selected` is only the model of an attempt: of the running one, or of one that a crash
   * ended before that header could be logged again.
   */
  function displaced(agent: Agent | undefined, selected: Partial<Route>): Header | undefined {
    const conversation = conversations.changed(agent?.session)
    if (!conversation || !selected.model || !sameRoute(selected, agent?.session.requestHeader()?.config ?? {})) return
    const { attempts, turns } = conversation.projector.state
    if (!attempts.all.some(({ steering }) => sameRoute(steering, selected))) return
    const isOwn = (seq: number, { config }: Header): boolean =>
      !sameRoute(config, turns.all.findLast(({ startSeq }) => startSeq < seq)?.steering ?? {})
    const own = conversation
      .events()
      .findLast((event) =>
        event.type === 'request/header'
          ? isOwn(event.seq, event.data.header)
          : event.type === 'model/selection' && sameRoute(event.data, selected),
      )
    return own?.type === 'request/header' && !sameRoute(own.data.header.config, selected) ? own.data.header : undefined
  }

  function restoreAtTurnEnd(session: Session, before: Header | undefined): void {
    if (!before || restoring.has(session)) return
    const context = conversations
      .changed(session)
      ?.events()
      .filter((event) => event.type === 'request/context')
      .findLast(({ data }) => sameRoute(data, before.config))?.data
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
    const { provider, model } = routeOf(agent) ?? displaced(agent, assembled.variables)?.config ?? {}
    return model ? { ...assembled, variables: { ...assembled.variables, provider, model } } : assembled
  })
  listenFirst(ctx, 'agent/request', async ({ agent }, next) => {
    const selected = await next()
    const own = displaced(agent, selected)
    const [config, route] = [own?.config ?? selected, routeOf(agent)]
    if (!route || sameRoute(route, config)) return config
    restoreAtTurnEnd(agent.session, own ?? agent.session.requestHeader())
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
