import type { Host } from '../dsh/host.ts'
import type { ModelChoice } from '../dsh/models/contract.ts'
import { type Intent, plain } from '../projection/index.ts'
import { type Refusal, refuse } from './sentences/index.ts'

const MAX_LISTED = 30

const inFull = ({ provider, model }: ModelChoice): string => `${provider}/${model}`

/** A model may be named in any letter case: by its id or name if only one has it, or else as `provider/model`. */
export async function withKnownModels(host: Host, intent: Intent): Promise<Intent | Refusal> {
  const { provider, model } = intent
  if (typeof model !== 'string') return intent
  const all = await host.models()
  const isAsked = (name: string): boolean => plain(name) === plain(model)
  const [choice, other] = all.filter((one) =>
    typeof provider === 'string'
      ? plain(one.provider) === plain(provider) && [one.model, one.name].some(isAsked)
      : [one.model, one.name, inFull(one)].some(isAsked),
  )
  if (choice && !other) return { ...intent, provider: choice.provider, model: choice.model }
  return refuse(
    'unknown-model',
    provider ? `${provider}/${model}` : model,
    all.slice(0, MAX_LISTED).map(inFull).join(', '),
  )
}
