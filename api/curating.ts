/** What serves curating a conversation and does not change it: export, a draft and a clean copy. */
import { draftPrompt, labelOf, planningOf, wholeLines } from '../projection/index.ts'
import { exportOf } from './export/index.ts'
import { draftInput, exportInput, noInput } from './input.ts'
import { budgetOf } from './plan.ts'
import { inSession } from './route.ts'
import { Refusal, refuse } from './sentences/index.ts'

export const exported = inSession(exportInput, ({ projector }, input, { host }) =>
  exportOf(projector.view, input, (attachment) => host.readImage(attachment)),
)

export const draft = inSession(draftInput, async (conversation, { start, end, purpose = 'summary', dryRun }, call) => {
  const budget = budgetOf(call, conversation)
  const prompt = draftPrompt(planningOf(conversation.projector, budget), { start, end, purpose })
  if (prompt instanceof Refusal) return prompt
  const tokens = budget.price([prompt])
  if (budget.window && tokens > budget.window) return refuse('text-too-large', tokens, budget.window)
  if (dryRun) return { text: '' }
  const answer = await call.host.models.ask(conversation, prompt, call.signal)
  return 'error' in answer ? refuse('draft-failed', answer.error) : answer
})

export const copy = inSession(noInput, async (conversation, { sessionId, dryRun }, { host }) => {
  const { state, lines, view } = conversation.projector
  if (host.isRunning(sessionId) && state.turns.current.endSeq === Infinity) return refuse('copy-while-running')
  if (!lines.some((line) => ['prompt', 'reply', 'summary'].includes(labelOf(line)))) return refuse('nothing-to-copy')
  const summaries = wholeLines(view).filter((line) => labelOf(line) === 'summary').length
  if (dryRun) return { sessionId: '', summaries }
  const copied = await host.copy(conversation)
  return copied ? { sessionId: copied, summaries } : refuse('unsupported-host', 'agents.create')
})
