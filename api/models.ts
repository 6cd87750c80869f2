/** Another model for one attempt: the list to choose from, and the check of what was chosen. */
import type { ModelChoice } from '../dsh/models/catalogue.ts'
import { plain } from '../projection/index.ts'
import type { Companion } from './request.ts'
import { refuse } from './sentences/index.ts'
import type { Service } from './service.ts'

const inFull = ({ provider, model }: ModelChoice): string => `${provider}/${model}`

export function models({ host }: Service): Companion {
  return {
    get: { '/models': async () => ({ models: await host.models() }) },
    /** A model may be named in any letter case: by its id or name if only one has it, or else as `provider/model`. */
    async vet(request) {
      const { provider, model } = request.intent
      if (typeof model !== 'string') return request
      const all = await host.models()
      const isAsked = (name: string): boolean => plain(name) === plain(model)
      const [choice, other] = all.filter((one) =>
        typeof provider === 'string'
          ? plain(one.provider) === plain(provider) && [one.model, one.name].some(isAsked)
          : [one.model, one.name, inFull(one)].some(isAsked),
      )
      if (choice && !other)
        return { ...request, intent: { ...request.intent, provider: choice.provider, model: choice.model } }
      const known = all.slice(0, 30).map(inFull)
      return refuse('unknown-model', provider ? `${provider}/${model}` : model, known.join(', '))
    },
  }
}
