/** Whether the models that an operation would ask are there, and can read what they would be asked about. */
import type { Host } from '../dsh/host.ts'
import type { ModelChoice } from '../dsh/models/contract.ts'
import type { Conversation } from '../dsh/sessions/conversation.ts'
import {
  type Ask,
  type Budget,
  blocksOf,
  type Intent,
  type Perspective,
  type Proposal,
  plain,
  type Route,
  steeredRoute,
  turnOf,
} from '../projection/index.ts'
import type { WriteOptions } from './input.ts'
import type { Call } from './route.ts'
import { Refusal, refuse } from './sentences/index.ts'

const MAX_LISTED = 30

type Steered = Intent & Partial<Route> & { tries?: Partial<Route>[] }

const inFull = ({ provider, model }: Route): string => `${provider}/${model}`

/** A model may be named in any letter case: by its id or name if only one has it, or else as `provider/model`. */
function withKnownModel<T extends Partial<Route>>(all: ModelChoice[], asked: T): T | Refusal {
  const { provider, model } = asked
  if (model === undefined) return asked
  const isAsked = (name: string): boolean => plain(name) === plain(model)
  const [choice, other] = all.filter((one) =>
    provider === undefined
      ? [one.model, one.name, inFull(one)].some(isAsked)
      : plain(one.provider) === plain(provider) && [one.model, one.name].some(isAsked),
  )
  if (choice && !other) return { ...asked, provider: choice.provider, model: choice.model }
  const known = all.slice(0, MAX_LISTED).map(inFull).join(', ')
  return refuse('unknown-model', provider ? inFull({ provider, model }) : model, known)
}

/** The intent with its model, and that of each of its tries, as DSH spells them. */
export async function withKnownModels(host: Host, intent: Intent): Promise<Intent | Refusal> {
  const { tries, ...own } = intent as Steered
  if (![own, ...(tries ?? [])].some(({ model }) => model !== undefined)) return intent
  const all = await host.models.list()
  const [known, knownTries] = [withKnownModel(all, own), tries?.map((one) => withKnownModel(all, one))]
  if (known instanceof Refusal) return known
  return knownTries?.find((one) => one instanceof Refusal) ?? { ...known, tries: knownTries }
}

/** The window of the session's next model, and of each other model that a request can come to ask. */
export async function windowsFor(
  host: Host,
  conversation: Conversation,
  intent: Steered,
): Promise<Pick<Budget, 'window' | 'windowOf'>> {
  const { runs, failedAttempt } = conversation.projector.state
  const { chosen, contextWindow } = conversation.envelope()
  const named = [chosen, intent, ...(intent.tries ?? []), runs.next?.steering, failedAttempt?.steering]
  const windows = new Map<string, number | undefined>()
  for (const route of named.flatMap((one) => steeredRoute(one) ?? []))
    windows.set(inFull(route), (await host.models.capacityOf(route)).window)
  const windowOf = (route: Route): number | undefined => windows.get(inFull(route))
  return { window: (chosen && windowOf(chosen)) ?? contextWindow, windowOf }
}

/** The seq of a message with a picture, among those of its own turn that an attempt answers. */
function pictureIn(visible: Perspective, ask: Ask): number | undefined {
  const [view, nodes] =
    'prompt' in ask
      ? [visible.at(ask.readOn), [ask.prompt]]
      : [visible, turnOf(visible, ask.last).filter((node) => node.leadsTo(ask.from))]
  return nodes.find(({ logged }) => logged && blocksOf(view.read(logged), 'image').length > 0)?.seq
}

/**
 * For a model that takes no images, DSH puts a line of text in their place and tells nobody. A run is judged whole, when
 * the user starts it.
 */
export async function pictureRefusal(
  { host, byDriver }: Call,
  conversation: Conversation,
  { change }: Proposal,
  { withoutImages }: WriteOptions,
): Promise<Refusal | undefined> {
  if (!change?.attempt || withoutImages || byDriver) return undefined
  for (const ask of typeof change.run === 'object' ? change.run.asks : [change.attempt.ask]) {
    const seq = pictureIn(conversation.projector.view, ask)
    const route = steeredRoute(ask.steering) ?? conversation.nextRoute()
    if (seq !== undefined && route && !(await host.models.capacityOf(route)).takesImages)
      return refuse('takes-no-images', route.model, seq)
  }
  return undefined
}
