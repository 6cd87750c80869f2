/** What serves curating a conversation and does not change it: find, export, a draft and a clean copy. */
import {
  draftPrompt,
  find,
  gistOf,
  labelOf,
  loosePatternOf,
  patternOf,
  planningOf,
  searchable,
} from '../projection/index.ts'
import { exportOf } from './export/index.ts'
import { draftInput, exportInput, findInput, noInput } from './input.ts'
import { budgetOf } from './plan.ts'
import { inSession } from './route.ts'
import { Refusal, refuse } from './sentences/index.ts'

const TITLE_LENGTH = 40

export const found = inSession(findInput, ({ projector: { view } }, { text, matchCase, loose }) => {
  if (!loose) return find(view, patternOf(text, matchCase))
  const standing = view.state.surface.order.filter(({ kind }) => kind === 'standing')
  return find(view, loosePatternOf(text), [...standing, ...searchable(view)])
})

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
  const answer = await call.host.ask(conversation, prompt, call.signal)
  return 'error' in answer ? refuse('draft-failed', answer.error) : answer
})

/** The copy's title is made of the first prompt as that now reads: the old title may quote the original. */
export const copy = inSession(noInput, async (conversation, { sessionId, dryRun }, { host }) => {
  const { state, lines } = conversation.projector
  if (host.isRunning(sessionId) && state.turns.current.endSeq === Infinity) return refuse('copy-while-running')
  const first = lines.find((line) => ['prompt', 'reply', 'summary'].includes(labelOf(line)))
  if (!first) return refuse('nothing-to-copy')
  if (dryRun) return { sessionId: '' }
  const copied = await host.copy(conversation, gistOf(first, TITLE_LENGTH))
  return copied ? { sessionId: copied } : refuse('unsupported-host', 'agents.create')
})
