import { type ReactNode, useState } from 'react'
import type { Answer } from '../../../api/contract.ts'
import type { ChangedRow, FileRow, FilesPreview } from '../../../api/files/contract.ts'
import { masked } from '../../dsh/secrets.ts'
import { Icon } from '../parts/Icon.tsx'
import { useRead } from '../read.ts'
import { keyOf } from './choice.ts'
import { t } from './strings.ts'

/** A command can change tens of thousands of files, and the page must not stall on them. */
const PAGE = 200
const MAX_LINES = 2000

export type ReadDiff = (path: string) => Promise<Answer<Pick<FilesPreview, 'diff'>>>

/** A row of a restore has a status. One without is a change, read forwards. */
type AnyRow = ChangedRow & Partial<FileRow>

interface Extras<Row> {
  /** Draws a file's tick. */
  tick?(file: Row): ReactNode
  /** With it, each row opens to its diff. */
  readDiff?: ReadDiff
  /** A heading above the rows names their command, and why they are set apart. */
  isGrouped?: boolean
}

function FileLine<Row extends AnyRow>({ file, tick, readDiff, isGrouped }: Extras<Row> & { file: Row }) {
  const [open, setOpen] = useState(false)
  const { path, added, removed, status } = file
  const command = masked(file.command ?? '')
  const Name = tick ? 'label' : 'span'
  return (
    <li>
      <div>
        <Name className="retcon-path">
          {tick?.(file)}
          <bdi>{path}</bdi>
        </Name>
        {file.source === 'shell' && !isGrouped && <small title={command}>{command || t('shell')}</small>}
        {!status && file.unsure && <small>{t('unsure')}</small>}
        {status === 'merged' && <small>{t('merged')}</small>}
        {status !== 'unavailable' && (
          <span data-action={file.action}>{t(status ? file.action : `did-${file.action}`)}</span>
        )}
        {added + removed > 0 && (
          <span role="img" aria-label={t('lines', { added, removed })}>{`+${added} −${removed}`}</span>
        )}
        {readDiff && (status || !file.reason) && (
          <button
            type="button"
            className="retcon-icon-button"
            aria-label={t('diff', { path })}
            aria-expanded={open}
            onClick={() => setOpen(!open)}
          >
            <Icon name="next" />
          </button>
        )}
      </div>
      {file.reason && !(isGrouped && file.unsure) && <p>{file.reason}</p>}
      {open && readDiff && <Diff path={path} read={readDiff} />}
    </li>
  )
}

/** Each file with what a restore does to it. */
export function FileSummary<Row extends AnyRow>({ files, ...extras }: Extras<Row> & { files: readonly Row[] }) {
  const [limit, setLimit] = useState(PAGE)
  return (
    <ul className="retcon-files" data-ticks={extras.tick && ''}>
      {files.slice(0, limit).map((file) => (
        <FileLine key={keyOf(file)} file={file} {...extras} />
      ))}
      {files.length > limit && (
        <li>
          <button type="button" className="retcon-link" onClick={() => setLimit(limit * 4)}>
            {t('more', { n: files.length - limit })}
          </button>
        </li>
      )}
    </ul>
  )
}

/**
 * Not DSH's `DiffBlock`, which takes two whole texts and compares them again. It has no line numbers, shows nothing for a
 * last newline, and past 256 changed lines shows all as replaced, so it would not show what a restore is about to write.
 */
function Diff({ path, read }: { path: string; read: ReadDiff }) {
  const { answer } = useRead(() => read(path), [read, path])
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
