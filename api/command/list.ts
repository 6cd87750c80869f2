import { blocksOf, type Message, textOf } from '../../projection/message.ts'
import type { Projector } from '../../projection/projector.ts'
import type { Language } from '../contract.ts'
import { preview } from '../preview.ts'
import { entriesOf } from '../views/messages.ts'
import { STRINGS } from './strings.ts'

const PREVIEW_LENGTH = 120

function speakerOf({ role, source }: Message): string {
  if (source.kind === 'tool') return 'TOOL'
  return role === 'assistant' ? 'AI' : 'YOU'
}

function previewOf(message: Message): string {
  const parts = [
    textOf(message),
    ...blocksOf(message, 'image').map(() => '[image]'),
    ...blocksOf(message, 'tool-call').map((call) => `[${call.name}]`),
  ]
  return preview(parts.join(' '), PREVIEW_LENGTH)
}

export function listText(projector: Projector, limit: number, language: Language): string {
  const strings = STRINGS[language]
  const rows = entriesOf(projector, limit).map(
    ({ item, message }) => `[${item.original.seq}] ${speakerOf(message)} ${previewOf(message)}`,
  )
  const { skipped } = projector.transcript
  return [
    rows.length > 0 ? strings.heading(rows.length, projector.history().messages.length) : strings.empty,
    ...rows,
    ...(skipped.length > 0 ? [strings.skipped(skipped.map(({ seq }) => seq).join(', '))] : []),
  ].join('\n')
}
