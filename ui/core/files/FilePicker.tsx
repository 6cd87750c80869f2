import type { ReactNode } from 'react'
import type { FileRow, FilesPreview } from '../../../api/files/contract.ts'
import { masked } from '../../dsh/secrets.ts'
import { isTicked, keyOf, type Toggled } from './choice.ts'
import { FileSummary, type ReadDiff } from './FileSummary.tsx'
import { t } from './strings.ts'

interface Props {
  preview: FilesPreview
  readDiff: ReadDiff
  toggled: Toggled
  disabled?: boolean
  onChange(toggled: Toggled): void
}

/** The files of a restore, each with a tick and its diff. */
export function FilePicker({ preview: { files, incomplete }, readDiff, toggled, disabled, onChange }: Props) {
  const having = (...statuses: FileRow['status'][]) => files.filter(({ status }) => statuses.includes(status))
  const [plain, unavailable] = [having('clean', 'merged'), having('unavailable')]
  const {
    conflicts = [],
    unsure = [],
    kept = [],
  } = Object.groupBy(having('conflict'), (row) => (row.kept ? 'kept' : row.unsure ? 'unsure' : 'conflicts'))

  /** One box for all of `rows`. */
  function tick(rows: FileRow[], label?: string) {
    const checked = rows.every((row) => isTicked(row, toggled))
    function toggle(): void {
      const next = new Set(toggled)
      for (const row of rows) if (isTicked(row, toggled) === checked && !next.delete(keyOf(row))) next.add(keyOf(row))
      onChange(next)
    }
    return <input type="checkbox" aria-label={label} checked={checked} disabled={disabled} onChange={toggle} />
  }

  /** Rows under a heading that ticks them all. The heading's section says why they are set apart. */
  const group = (rows: FileRow[], heading: ReactNode, key?: string) => (
    <div key={key} className="retcon-file-group">
      {/* biome-ignore lint/a11y/noLabelWithoutControl: `tick` draws it */}
      <label className="retcon-path">
        {tick(rows)}
        {heading}
      </label>
      <FileSummary files={rows} readDiff={readDiff} tick={(file) => tick([file])} isGrouped />
    </div>
  )

  return (
    <div className="retcon-restore">
      {incomplete && <p className="retcon-caution">{incomplete}</p>}
      {plain.length > 1 && (
        // biome-ignore lint/a11y/noLabelWithoutControl: `tick` draws it
        <label className="retcon-path">
          {tick(plain)}
          <b>{t('all')}</b>
        </label>
      )}
      <FileSummary files={plain} readDiff={readDiff} tick={(file) => tick([file])} />
      {unsure.length > 0 && (
        <section>
          <h3>{t('unsure')}</h3>
          <p>{t('unsureHelp')}</p>
          {[...Map.groupBy(unsure, ({ command = '' }) => command)].map(([command, rows]) =>
            group(rows, <code>{masked(command) || t('shell')}</code>, command),
          )}
        </section>
      )}
      {kept.length > 0 && (
        <section>
          <h3>{t('kept')}</h3>
          {group(kept, t('keptHelp'))}
        </section>
      )}
      {conflicts.length > 0 && (
        <section>
          <h3>{t('conflicts')}</h3>
          <p>{t('conflictsHelp')}</p>
          <FileSummary
            files={conflicts}
            readDiff={readDiff}
            tick={(file) => tick([file], t('overwrite', { path: file.path }))}
          />
        </section>
      )}
      {unavailable.length > 0 && (
        <section>
          <h3>{t('unavailable')}</h3>
          <FileSummary files={unavailable} />
        </section>
      )}
    </div>
  )
}

export function Stops({ preview: { stops } }: { preview: FilesPreview }) {
  return stops && <p>{t('stopsWork', { list: stops.map(({ label }) => masked(label)).join('; ') })}</p>
}

/** The files of a restore that offers no choice. */
export const PlainList = ({ files, incomplete }: Partial<FilesPreview> & { files: FileRow[] }) => (
  <div className="retcon-restore">
    {incomplete && <p className="retcon-caution">{incomplete}</p>}
    <FileSummary files={files} />
  </div>
)
