import type { Wiring } from '../wiring.ts'

/**
 * DSH appends each change of the system prompt, whole, and those belong to every branch. Once one of them was made on a
 * branch that is left, DSH is asked to fold them all into the first.
 */
export function followSystemPrompt({ preStep, conversations }: Wiring): void {
  preStep.after('one system prompt', (decision, { agent, step }) => {
    const conversation = step === 1 && conversations.changed(agent.session)
    if (!conversation) return decision
    const { projector } = conversation
    const [, ...updates] = projector.lines.filter(({ message }) => message.role === 'system')
    const stray = updates.some(({ anchor }) => !projector.shows(anchor.seq))
    return stray ? { ...decision, startsRequestSeries: true } : decision
  })
}
