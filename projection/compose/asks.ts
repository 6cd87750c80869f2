/**
 * What the model is told when it continues or rewrites a reply. No adapter has prefill, so it has to be asked. The
 * wording is never stored. docs/writing.md says how often a small model followed it.
 */
import { lastWords } from '../log/join.ts'
import { isBlank } from '../log/message.ts'

export interface Continuing {
  /** The reply so far. It is blank if the reply ended while the model was thinking. */
  text: string
  /** Quoted in the request, since most providers do not pass on the reasoning of an earlier turn. */
  thinking?: string | undefined
  instruction?: string | undefined
}

export function askToContinue({ text, thinking, instruction }: Continuing): string {
  const thought = thinking && `This is your thinking so far:\n\n<thinking>\n${thinking}\n</thinking>`
  const ask = isBlank(text)
    ? 'You were cut off before you answered. Go on from that thinking, and give your answer, with no word about the interruption.'
    : `Your message was cut off. Continue it to its end, with no preface. Start by repeating "${lastWords(text)}" and go straight on from there.`
  return [thought, instruction, ask].filter(Boolean).join('\n\n')
}

/** Follows the reply that the instruction is about. */
export const askToRewrite = (instruction: string): string =>
  'Write your last message again, whole, as the instruction below says. Keep what it does not ask you to change. ' +
  `Answer with the new message alone, as if it were your first.\n\n${instruction}`
