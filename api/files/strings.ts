import type { Verdict } from '../../workspace/restore/plan.ts'
import type { Gap } from '../../workspace/store/journal.ts'
import type { Language } from '../contract.ts'
import { SENTENCES } from '../sentences/index.ts'
import type { FileRow } from './contract.ts'

export function rowOf({ why, code, ...row }: Verdict, language: Language): FileRow {
  return why ? { ...row, reason: SENTENCES[language].files.hindrances[why] + (code ? ` (${code})` : '') } : row
}

export function incompleteOf(gaps: readonly Gap[], cause: string | undefined, language: Language): string | null {
  const { files, space } = SENTENCES[language]
  return [...(cause ? [cause] : []), ...gaps.map((gap) => files.gaps[gap])].join(space) || null
}
