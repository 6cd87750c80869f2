import { type Composition, gistOf, type Label, labelOf, say } from '../../projection/index.ts'
import type { Language } from '../contract.ts'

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
  const [shown, total] = [rows.length, lines.length]
  const heading =
    shown > 0
      ? say(
          [
            `The last ${shown} of ${total} messages that the model reads:`,
            `模型读到的 ${total} 条消息中的最后 ${shown} 条：`,
          ],
          language,
        )
      : say(['The conversation has no messages yet.', '对话中还没有消息。'], language)
  const problem = say(
    [
      `Stored changes that could not be applied were skipped, at seq ${skipped}.`,
      `有些已保存的改动无法应用，已跳过，序号为 ${skipped}。`,
    ],
    language,
  )
  return [heading, ...rows, ...(skipped ? [problem] : [])].join('\n')
}

/** Every prompt of the visible conversation, also those behind a summary. */
export function promptsText({ view }: Composition, language: Language): string {
  const rows = view.head.path().flatMap(({ logged }) => {
    if (logged?.kind !== 'prompt') return []
    return `[${logged.seq}] YOU ${gistOf({ id: logged.id, anchor: logged, message: view.read(logged), sources: [] }, PREVIEW_LENGTH)}`
  })
  return [
    say([`${rows.length} prompts, summarised ones included:`, `共 ${rows.length} 条提问，含已被摘要的：`], language),
    ...rows,
  ].join('\n')
}
