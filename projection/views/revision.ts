/** What the model is asked when it offers other wordings for one passage, and how its answer is read. */
import { lastWords } from '../log/join.ts'
import { type Message, textBlock, textOf, writtenMessage } from '../log/message.ts'
import type { Target } from '../ops/fields.ts'
import type { Planning } from '../ops/operation.ts'
import { findPassage, nameOfSpan, type WantedPassage } from '../ops/passage.ts'
import { Refusal, refuse } from '../ops/refusal.ts'
import { changeableTarget } from '../ops/target.ts'
import type { LoggedMessage } from '../state/logged.ts'
import { isRemoved } from '../state/overlay.ts'
import { labelOf } from './labels.ts'

/** How many characters the model gets of the conversation before the message, and of the message on either side. */
const CONTEXT = 4000

/** docs/writing.md says how often a small model followed this wording. */
const ASK = 'Rewrite only the passage below, as the instruction says. Answer with its replacement and nothing else.'

/** The same request twice can get the same answer, so each leans another way. */
const LEANINGS = ['', ' Change few words.', ' Word it freely.', ' Avoid the most obvious wording.']

const USUAL_ALTERNATIVES = 3
export const MOST_ALTERNATIVES = LEANINGS.length

export interface Revision {
  seq: number
  /** As it stands in the message, marks included. With `occurrence`, it is what `edit` takes. */
  passage: string
  occurrence: number
  /** The message's text on either side. */
  before: string
  after: string
  /** One for each alternative. */
  prompts: Message[]
}

export function revisionOf(
  planning: Planning,
  input: Target & WantedPassage & { instruction: string; count?: number | undefined },
): Revision | Refusal {
  const logged = changeableTarget(planning, input)
  if (logged instanceof Refusal) return logged
  const { view } = planning
  if (isRemoved(view.layerOf(logged))) return refuse('removed', logged.seq)
  const source = textOf(view.read(logged))
  const span = findPassage(source, input, logged.seq)
  if (span instanceof Refusal) return span
  const { passage, occurrence } = nameOfSpan(source, span)
  const [before, after] = [source.slice(0, span[0]), source.slice(span[1])]
  const [earlier, lead] = [saidBefore(planning, logged), before.slice(-CONTEXT)]
  const shown = lead + passage + after.slice(0, CONTEXT)
  const repeats = shown.indexOf(passage) !== shown.lastIndexOf(passage)
  const context = [
    earlier && `<conversation>\n${earlier}\n</conversation>`,
    view.note && `<note>\n${view.note.text}\n</note>`,
    `For context, the whole text:\n${shown}`,
    repeats && lead.trim() && `The passage that is meant follows "${lastWords(lead)}".`,
  ]
  const prompts = LEANINGS.slice(0, input.count ?? USUAL_ALTERNATIVES).map((leaning) => {
    const ask = `${ASK}${leaning}\n\nPassage: ${passage.trim()}\nInstruction: ${input.instruction}\nReplacement:`
    const text = [...context, ask].filter(Boolean).join('\n\n')
    return writtenMessage('revision', 'user', [textBlock(text.toWellFormed())])
  })
  return { seq: logged.seq, passage, occurrence, before, after, prompts }
}

/** The end of the conversation before a message. Nothing, for one that a summary covers. */
function saidBefore({ composed }: Planning, logged: LoggedMessage): string {
  const { lines } = composed()
  const at = lines.findIndex(({ anchor }) => anchor.original === logged)
  const said = lines.slice(0, Math.max(0, at)).filter((line) => ['prompt', 'reply', 'summary'].includes(labelOf(line)))
  const quoted = said.slice(-20).map(({ message }) => `[${message.role}]\n${textOf(message)}`)
  return quoted.join('\n\n').slice(-CONTEXT)
}

/** What models put around an answer, with the answer as the last group. */
const WRAPPERS = [
  /^(?:Passage:.*\n)?Replacement:\s*(\S.*)$/s,
  /^Passage:(.*?)(?:\n(?:Instruction|Replacement):.*)?$/s,
  /^(`{3,})[^`\n]*\n(.*)\n\1$/s,
  /^"(.*)"$/s,
  /^“(.*)”$/s,
  /^「(.*)」$/s,
]

/** The words that take the passage's place. Models add a preface or quotation marks, or repeat the text around it. */
export function alternativeIn(answer: string, { passage, before, after }: Revision): string {
  const own = passage.trim()
  let text = answer
    .trim()
    .replace(/^(here|sure|好的|以下)[^\n]{0,80}[:：]\n\s*/i, (preface) => (/[:：]\n/.test(own) ? preface : ''))
  text = withoutEcho(text, before, after)
  for (const wrapper of WRAPPERS) {
    if (!wrapper.test(own)) text = withoutEcho(wrapper.exec(text)?.at(-1)?.trim() ?? text, before, after)
  }
  return text && passage.replace(own, () => text)
}

/** A repeat of the text on one side counts if it is all of that side, or this long. */
const LEAST_ECHO = 12

function withoutEcho(text: string, before: string, after: string): string {
  const [lead, trail] = [before.slice(-CONTEXT).trim(), after.slice(0, CONTEXT).trim()]
  const repeated = (side: string, holds: (length: number) => boolean): number => {
    const [most, least] = [Math.min(side.length, text.length - 1), Math.min(LEAST_ECHO, side.length || 1)]
    for (let length = most; length >= least; length--) if (holds(length)) return length
    return 0
  }
  const isInWord = (at: number): boolean => /^\w\w$/.test(text.slice(at - 1, at + 1))
  const start = repeated(lead, (length) => text.startsWith(lead.slice(-length)) && !isInWord(length))
  const end = repeated(trail, (length) => text.endsWith(trail.slice(0, length)) && !isInWord(text.length - length))
  return text.slice(start, text.length - end).trim()
}
