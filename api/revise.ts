/** Other wordings for one passage of a message. Nothing changes until one is saved with `edit`. */
import { alternativeIn, planningOf, revisionOf } from '../projection/index.ts'
import type { Alternatives } from './contract.ts'
import { reviseInput } from './input.ts'
import { budgetOf } from './plan.ts'
import { inSession } from './route.ts'
import { Refusal, refuse } from './sentences/index.ts'

/** All alternatives are asked for at once. Those that fail or say nothing new are left out. */
export const revise = inSession(reviseInput, async (conversation, input, call): Promise<Alternatives | Refusal> => {
  const budget = budgetOf(call, conversation)
  const revision = revisionOf(planningOf(conversation.projector, budget), input)
  if (revision instanceof Refusal) return revision
  const { seq, passage, occurrence, prompts } = revision
  const tokens = budget.price(prompts.slice(-1))
  if (budget.window && tokens > budget.window) return refuse('text-too-large', tokens, budget.window)
  if (input.dryRun) return { alternatives: [], seq, passage, occurrence }

  const answers = await Promise.all(prompts.map((prompt) => call.host.models.ask(conversation, prompt, call.signal)))
  const texts = answers.flatMap((answer) => ('text' in answer ? alternativeIn(answer.text, revision) : []))
  const alternatives = [...new Set(texts)].filter((one) => one !== '' && one !== passage)
  if (alternatives.length > 0) return { alternatives, seq, passage, occurrence }
  const failed = answers.find((answer) => 'error' in answer)
  return failed ? refuse('revise-failed', failed.error) : refuse('no-alternative')
})
