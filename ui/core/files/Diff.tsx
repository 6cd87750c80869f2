import { useEffect, useState } from 'react'
import type { Answer } from '../../../api/contract.ts'
import type { FilesPreview } from '../../../api/files/contract.ts'
import { t } from './strings.ts'

const MAX_LINES = 2000

type Diffed = Pick<FilesPreview, 'diff'>

export type ReadDiff = (path: string) => Promise<Answer<Diffed>>

export function Diff({ path, read }: { path: string; read: ReadDiff }) {
  const [answer, setAnswer] = useState<Answer<Diffed>>()
  useEffect(() => void read(path).then(setAnswer), [read, path])
  if (!answer?.ok || !answer.diff) return <p>{answer ? (answer.ok ? t('noDiff') : answer.error) : t('loading')}</p>
  const lines = answer.diff.replace(/\n$/, '').split('\n')
  return (
    <pre>
      {lines.slice(0, MAX_LINES).map((line, index) => (
        <div key={index} data-line={line[0]}>
          {line}
        </div>
      ))}
      {lines.length > MAX_LINES && t('moreLines', { n: lines.length - MAX_LINES })}
    </pre>
  )
}
