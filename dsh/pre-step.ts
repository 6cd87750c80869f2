/** The plugin's one `agent/pre-step` listener, around DSH's own. */
import type { HostEvents, PreStepDecision } from '@deepseek-ai/dsh-agent'
import { listenFirst } from './services.ts'
import type { Context } from './types.ts'

/** Before DSH decides on a step, in this order. */
const BEFORE = [
  'a fork inherits',
  'files settle',
  'state follows the head',
  'an attempt keeps its todos',
  'an attempt counts as a prompt',
] as const

/** Once DSH has let the step in, in this order. */
const AFTER = [
  'a prompt has each skill once',
  'reports quote their calls as changed',
  'note on files',
  'one system prompt',
  'system prompt names the model',
] as const

type Proposed = Parameters<HostEvents['agent/pre-step']>[0]
type Entering = Extract<PreStepDecision, { kind: 'enter' }>
type Prepare = (proposed: Proposed) => unknown
type Amend = (decision: Entering, proposed: Proposed) => Entering | Promise<Entering>

export class PreStep {
  readonly #before = new Map<string, Prepare>()
  readonly #after = new Map<string, Amend>()

  constructor(ctx: Context) {
    listenFirst(ctx, 'agent/pre-step', async (proposed, decide) => {
      for (const name of BEFORE) await this.#before.get(name)?.(proposed)
      let decision = await decide()
      if (decision.kind !== 'enter') return decision
      for (const name of AFTER) decision = (await this.#after.get(name)?.(decision, proposed)) ?? decision
      return decision
    })
  }

  before(name: (typeof BEFORE)[number], prepare: Prepare): void {
    this.#before.set(name, prepare)
  }

  after(name: (typeof AFTER)[number], amend: Amend): void {
    this.#after.set(name, amend)
  }
}
