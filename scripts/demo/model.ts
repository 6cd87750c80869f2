/** The model of `npm start` without a key. It answers by what a request holds, so any history can be sent to it. */
import type { WireMessage } from '../model/protocol.ts'
import type { Reply } from '../model/reply.ts'
import type { ModelRequest } from '../model/server.ts'
import { transcript } from '../model/transcript.ts'
import { standingKind } from '../model/wording.ts'
import { oneOf, TASKS, type Work } from './tasks.ts'

const MORE = [
  'One more thing: an empty basket still gives 0, as it should.',
  'Prices in cents would also keep rounding errors out of the total.',
  'A negative count is not checked, and could be the next thing to look at.',
]

const TONES = ['In short: ', 'Put simply: ', 'To be exact: ', 'In other words: ']

const HEDGES = ['really', 'clearly', 'in fact', 'of course']

const firstSentence = (text: string): string => text.split(/(?<=[.!?。])\s/)[0] ?? text

function shortened(line: string): string {
  const characters = [...line.replace(/<think>.*?<\/think> /s, '').replace(/\s+/g, ' ')]
  return characters.slice(0, 80).join('') + (characters.length > 80 ? '…' : '')
}

/** Shows how the history ends, so that the effect of an operation can be seen without a real model. */
function report(request: ModelRequest): string {
  const lines = transcript(request)
  const ending = lines.slice(-3).map((line) => `    ${shortened(line)}`)
  return `I am a script. Ask me to **fix** the total, add a **discount** or run the **tests**. Of the ${lines.length} messages that I was sent, these are the last:\n\n${ending.join('\n')}`
}

/** The answer to one of the plugin's own requests, which are known by their wording. */
function write(ask: string, lastReply: string, variant: number): string | undefined {
  const lastWords = /Start by repeating "(.*)" and go straight on/s.exec(ask)?.[1]
  if (lastWords) return `${lastWords} ${oneOf(MORE, variant)}`
  const passage = /^Rewrite only the passage below.*?\nPassage: (.*)\nInstruction: /ms.exec(ask)?.[1]
  if (passage) return `${oneOf(HEDGES, variant)} ${passage}`
  if (ask.includes('You were cut off before you answered.')) return oneOf(MORE, variant)
  if (ask.startsWith('Write your last message again')) return oneOf(TONES, variant) + firstSentence(lastReply)
  if (ask.includes('Above is an attempt that was given up.')) return 'The loop in `basket.js` skips the first item.'
  if (ask.includes('Above is a part of a conversation.')) return 'We looked into the total in `basket.js`.'
  return undefined
}

/** Takes a task through the results that it has had so far, to its next step. */
function resume(work: Work, results: WireMessage[]): Reply {
  const { value } = results.reduce((step, { text }) => (step.done ? step : work.next(text)), work.next())
  return typeof value === 'string' ? { text: value } : value
}

/** `variant` picks among the wordings and the fixes, so that two attempts differ. */
export function improvise(request: ModelRequest, variant: number): Reply {
  if (request.kind === 'title') return { text: 'A scripted conversation' }
  if (request.kind === 'summary') return { text: transcript(request).map(shortened).join('\n') }
  const messages = request.messages.filter(({ role, text }) => role !== 'system' && !standingKind(text))
  const closing = messages.findLastIndex(({ role, calls }) => role === 'assistant' && calls.length === 0)
  const turn = messages.slice(closing + 1)
  const asks = turn.filter(({ role }) => role === 'user').map(({ text }) => text)

  const written = asks.map((ask) => write(ask, messages[closing]?.text ?? '', variant)).findLast(Boolean)
  if (written) return { text: written }
  const work = asks.map((ask) => TASKS.find(([words]) => words.test(ask))?.[1]).findLast(Boolean)
  if (!work) return { text: report(request) }
  const results = turn.filter(({ role }) => role === 'tool')
  return resume(work({ text: asks.join('\n'), variant }), results)
}
