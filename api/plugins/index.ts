import type { Answer, Caller, CallOptions, Retcon } from '../contract.ts'
import { failureOf, Refusal, refuse } from '../sentences/index.ts'
import type { Service } from '../service.ts'

/** `ctx.retcon`, for other plugins. */
export function retconOf(service: Service): Retcon {
  const front =
    <Name extends string>(
      names: readonly Name[],
      route: (name: Name, input: unknown, caller: Caller) => Promise<object>,
    ) =>
    async (name: Name, input: unknown, { language = 'en', signal }: CallOptions = {}): Promise<Answer<object>> => {
      const caller: Caller = { author: 'user', language, signal }
      const answer = names.includes(name) ? await route(name, input, caller) : refuse('unknown-route', name)
      if (answer instanceof Refusal) {
        service.diagnostics.refused('ctx.retcon', answer)
        return failureOf(answer, language)
      }
      // The service's answers share the state of the fold, which a plugin must not be able to change.
      return { ok: true, ...('bytes' in answer ? answer : structuredClone(answer)) }
    }
  return {
    read: front(service.reads, (...call) => service.read(...call)),
    write: front(service.writes, (...call) => service.write(...call)),
  } as Retcon
}
