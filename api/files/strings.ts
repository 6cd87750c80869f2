import type { Bar } from '../../dsh/files/workspace-files.ts'
import type { Verdict } from '../../workspace/restore/plan.ts'
import type { Gap } from '../../workspace/store/journal.ts'
import type { Language } from '../contract.ts'
import { SENTENCES, type Sentences } from '../sentences/index.ts'
import type { FileRow, FilesPreview, Restored } from './contract.ts'

type Words = Sentences['files']

export function rowOf({ why, code, ...row }: Verdict, language: Language): FileRow {
  return why ? { ...row, reason: SENTENCES[language].files.hindrances[why] + (code ? ` (${code})` : '') } : row
}

export function incompleteOf(gaps: readonly Gap[], bar: Bar | undefined, language: Language): string | null {
  const { files, space } = SENTENCES[language]
  return [...(bar ? [files.bars[bar]] : []), ...gaps.map((gap) => files.gaps[gap])].join(space) || null
}

const MAX_LISTED = 50

function listed(heading: string, rows: readonly FileRow[], words: Words): string[] {
  const lines = rows.slice(0, MAX_LISTED).map(({ action, path, added, removed, status, source, reason }) => {
    const marks = [
      added + removed > 0 && `+${added} −${removed}`,
      status === 'merged' && words.merged,
      source === 'shell' && words.byCommand,
    ].filter(Boolean)
    const name = /[\s"]/.test(path) ? `"${path}"` : path
    return `- ${words.actions[action]} ${name}${marks.length > 0 ? ` (${marks.join(', ')})` : ''}${reason ? ` — ${reason}` : ''}`
  })
  const more = rows.length - MAX_LISTED
  return rows.length > 0 ? [heading, ...lines, ...(more > 0 ? [words.more(more)] : [])] : []
}

function report(heading: string, { restored, skipped, incomplete }: Restored, words: Words): string {
  const hint = skipped.some(({ status }) => status === 'conflict') ? [words.overwrite] : []
  const lines = [...listed(heading, restored, words), ...listed(words.leftAlone, skipped, words), ...hint]
  return [lines.join('\n') || words.none, ...(incomplete ? [incomplete] : [])].join('\n')
}

export function restoredText(rows: Restored, language: Language): string {
  const words = SENTENCES[language].files
  return report(words.restored, rows, words)
}

export function previewText({ files, incomplete }: FilesPreview, language: Language): string {
  const words = SENTENCES[language].files
  const [restored, skipped] = [files.filter(({ reason }) => !reason), files.filter(({ reason }) => reason)]
  return report(words.would, { restored, skipped, incomplete }, words)
}
