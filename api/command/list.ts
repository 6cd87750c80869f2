import { type Composition, gistOf, type Label, labelOf } from '../../projection/index.ts'
import type { Language } from '../contract.ts'
import { SENTENCES } from '../sentences/index.ts'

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

export function listText({ view, lines }: Composition, limit: number, language: Language): string {
  const rows = lines
    .slice(-limit)
    .map(
      (line) => `[${line.anchor.original.seq}] ${SPEAKERS[labelOf(line)] ?? 'CONTEXT'} ${gistOf(line, PREVIEW_LENGTH)}`,
    )
  const skipped = view.state.records.skipped.map(({ seq }) => seq).join(', ')
  const { command } = SENTENCES[language]
  return [command.listed(rows.length, lines.length), ...rows, ...(skipped ? [command.skipped(skipped)] : [])].join('\n')
}

/** Every prompt of the visible conversation, also those behind a summary. */
export function promptsText({ view }: Composition, language: Language): string {
  const rows = view.head.path().flatMap(({ logged }) => {
    if (logged?.kind !== 'prompt') return []
    return `[${logged.seq}] YOU ${gistOf({ id: logged.id, anchor: logged, message: view.read(logged), sources: [] }, PREVIEW_LENGTH)}`
  })
  return [SENTENCES[language].command.prompts(rows.length), ...rows].join('\n')
}
