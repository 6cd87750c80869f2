import type { ChangedRow, FileChanges, FileRow, FilesPreview, Restored } from '../files/contract.ts'
import type { Sentences } from '../sentences/index.ts'

type Words = Sentences['files']

const MAX_LISTED = 50

/** On one line, and as a subcommand takes it. */
const quoted = (path: string): string =>
  /^[\p{L}\p{M}\p{N}_./@+-]+$/u.test(path)
    ? path
    : JSON.stringify(path).replace(
        /[\u0085\u2028\u2029]/g,
        (end) => `\\u${end.charCodeAt(0).toString(16).padStart(4, '0')}`,
      )

function listed(heading: string, rows: readonly (ChangedRow & Partial<FileRow>)[], words: Words): string[] {
  const lines = rows.slice(0, MAX_LISTED).map(({ action, path, added, removed, status, command, reason }) => {
    const marks = [
      added + removed > 0 && `+${added} −${removed}`,
      status === 'merged' && words.merged,
      command !== undefined && words.byCommand(command.replace(/\s+/g, ' ').slice(0, 60)),
    ].filter(Boolean)
    return `- ${words.actions[action]} ${quoted(path)}${marks.length > 0 ? ` (${marks.join(', ')})` : ''}${reason ? ` — ${reason}` : ''}`
  })
  const more = rows.length - MAX_LISTED
  return rows.length > 0 ? [heading, ...lines, ...(more > 0 ? [words.more(more)] : [])] : []
}

function report(heading: string, { restored, skipped, incomplete }: Restored, words: Words): string {
  const hint = [
    ...(skipped.some(({ status }) => status === 'conflict') ? [words.overwrite] : []),
    ...(skipped.some(({ unsure }) => unsure) ? [words.takeUnsure] : []),
  ]
  const lines = [...listed(heading, restored, words), ...listed(words.leftAlone, skipped, words), ...hint]
  return [lines.join('\n') || words.none, ...(incomplete ? [incomplete] : [])].join('\n')
}

/** Empty when the operation moved no files, and was not asked to. */
export const restoredText = ({ restored = [], skipped = [], incomplete }: Partial<Restored>, words: Words): string =>
  incomplete === undefined ? '' : report(words.restored, { restored, skipped, incomplete }, words)

export function previewText({ files, incomplete, stops }: FilesPreview, words: Words): string {
  const [restored, skipped] = [files.filter(({ reason }) => !reason), files.filter(({ reason }) => reason)]
  const text = report(words.would, { restored, skipped, incomplete }, words)
  return stops ? `${text}\n${words.stops(stops.map(({ label }) => label))}` : text
}

export const changesText = ({ files, incomplete }: FileChanges, words: Words): string =>
  [listed(words.changes, files, words).join('\n') || words.noChanges, ...(incomplete ? [incomplete] : [])].join('\n')
