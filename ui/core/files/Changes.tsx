import { useCallback } from 'react'
import type { FileChanges } from '../../../api/files/contract.ts'
import { ErrorLine } from '../parts/TextButton.tsx'
import { useRead } from '../read.ts'
import type { Store } from '../store.ts'
import { FileSummary } from './FileSummary.tsx'
import { t } from './strings.ts'

interface Props {
  store: Store
  /** A turn. Without it, the whole visible path. */
  target?: { seq: number } | { node: string } | undefined
  /** Another version, named as `target` is. The list then leads from its files to the target's. */
  against?: string | number | undefined
}

/** What the agent did to the files, each row with its diff. */
export function Changes({ store, target, against = '' }: Props) {
  const subject = JSON.stringify([target, against])
  const read = useCallback(
    (path = '') => store.read<FileChanges>('changes', { ...target, against, path }),
    [store, subject],
  )
  const { answer, fresh } = useRead(read, [read])
  if (!answer || !fresh) return <p role="status">{t('loading')}</p>
  if (!answer.ok) return <ErrorLine answer={answer} />
  const { files, incomplete } = answer
  return (
    <div className="retcon-restore">
      {incomplete && <p className="retcon-caution">{incomplete}</p>}
      {files.length === 0 && <p>{t(against === '' ? 'noChanges' : 'sameFiles')}</p>}
      <FileSummary key={subject} files={files} readDiff={read} />
    </div>
  )
}
