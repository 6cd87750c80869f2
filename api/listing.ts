/** The conversation in a line for each message, for the command and for the model's tool. */
import { gistOf, type Label, type Line, labelOf, listOf, preview } from '../projection/index.ts'
import { listInput, noInput } from './input.ts'
import { inSession } from './route.ts'
import { SENTENCES } from './sentences/index.ts'

const DEFAULT_LIMIT = 10
const PREVIEW_LENGTH = 120

const SPEAKERS: Partial<Record<Label, string>> = {
  prompt: 'YOU',
  filler: 'YOU',
  reply: 'AI',
  result: 'TOOL',
  summary: 'SUMMARY',
  system: 'SYSTEM',
  tools: 'SYSTEM',
  time: 'TIME',
}

const lineOf = (line: Line): string =>
  `[${line.anchor.original.seq}] ${SPEAKERS[labelOf(line)] ?? 'CONTEXT'} ${gistOf(line, PREVIEW_LENGTH)}`

export const listing = inSession(listInput, ({ projector }, { limit = DEFAULT_LIMIT }, { language }) => {
  const { view, lines } = projector.composition()
  const rows = lines.slice(-limit).map(lineOf)
  const skipped = view.state.records.skipped.map(({ seq }) => seq).join(', ')
  const { command } = SENTENCES[language]
  const notes = skipped ? [command.skipped(skipped)] : []
  return { text: [command.listed(rows.length, lines.length), ...rows, ...notes].join('\n') }
})

/** Every prompt of the visible conversation, also those behind a summary. */
export const prompts = inSession(noInput, ({ projector: { view } }, _, { language }) => {
  const rows = view.head.path().flatMap(({ logged }) => {
    if (logged?.kind !== 'prompt') return []
    return `[${logged.seq}] YOU ${gistOf({ anchor: logged, message: view.read(logged) }, PREVIEW_LENGTH)}`
  })
  return { text: [SENTENCES[language].command.prompts(rows.length), ...rows].join('\n') }
})

/** Whole messages would put the conversation into the model's context a second time. */
const LENGTH_FOR_MODEL = 200

export const previews = inSession(listInput, ({ projector }, { sessionId, limit = 0 }) => {
  const { total, rows } = listOf(projector.composition(), limit)
  return { sessionId, total, rows: rows.map((row) => ({ ...row, text: preview(row.text, LENGTH_FOR_MODEL) })) }
})
