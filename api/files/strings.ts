import { basename } from 'node:path'
import { commandOf } from '../../dsh/files/calls.ts'
import type { Perspective } from '../../projection/index.ts'
import type { ChangedFile } from '../../workspace/changes.ts'
import type { Verdict } from '../../workspace/restore/verdict.ts'
import type { Unlisted } from '../../workspace/workspaces.ts'
import type { Language } from '../contract.ts'
import { SENTENCES } from '../sentences/index.ts'
import type { ChangedRow, FileRow } from './contract.ts'

const MAX_EVENTS = 20

/** A script can be written out in a command, and stands in each of its rows. */
const MAX_COMMAND_LENGTH = 300

export function rowOf(view: Perspective, { why, code, call = '', ...row }: Verdict, language: Language): FileRow {
  row.command &&= commandOf(view, call, row.command)
  if (row.command && row.command.length > MAX_COMMAND_LENGTH)
    row.command = `${row.command.slice(0, MAX_COMMAND_LENGTH).toWellFormed()}…`
  return why ? { ...row, reason: SENTENCES[language].files.hindrances[why] + (code ? ` (${code})` : '') } : row
}

export const changedRowOf = ({ why, ...row }: ChangedFile, language: Language): ChangedRow =>
  why ? { ...row, reason: SENTENCES[language].files.hindrances[why] } : row

export function incompleteOf({ gaps, git }: Unlisted, cause: string | undefined, language: Language): string | null {
  const { files, space } = SENTENCES[language]
  const isSeveral = new Set(git.map(({ repository }) => repository)).size > 1
  const events = git.map(
    ({ kind, name, detail = '', repository }) =>
      (isSeveral ? `${basename(repository)}: ` : '') + files.git[kind](name, detail),
  )
  const named =
    events.length > MAX_EVENTS ? [...events.slice(0, MAX_EVENTS), files.more(events.length - MAX_EVENTS)] : events
  const sentences = [cause, ...gaps.map((gap) => files.gaps[gap]), named.length > 0 && files.gitStays(named)]
  return sentences.filter(Boolean).join(space) || null
}
