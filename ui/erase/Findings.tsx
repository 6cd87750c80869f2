import type { Erasure, ErasureStatus } from '../../api/contract.ts'
import { language } from '../core/language.ts'
import { TextButton } from '../core/parts/TextButton.tsx'
import { count } from '../core/strings.ts'
import { masked } from '../dsh/secrets.ts'
import { dismiss } from './erasing.ts'
import { t } from './strings.ts'

export const nameOf = ({ title, sessionId }: { title: string | null; sessionId: string | null }): string =>
  title === null ? (sessionId ?? t('rest')) : masked(title)

/** One section for each erasure. */
export function Unfinished({ unfinished }: Pick<ErasureStatus, 'unfinished'>) {
  return [...Map.groupBy(unfinished, ({ startedAt }) => startedAt)].map(([startedAt, left]) => (
    <section key={startedAt} className="retcon-unfinished" role="alert">
      <div className="retcon-holder">
        <h3>{t('unfinished', { time: new Date(startedAt).toLocaleString(language.getSnapshot()) })}</h3>
        <TextButton variant="outline" label={t('dismiss')} run={() => dismiss(startedAt)} />
      </div>
      <ul>
        {left.map((one) => (
          <li key={one.sessionId}>
            <b>{nameOf(one)}</b> {one.reason}
          </li>
        ))}
      </ul>
    </section>
  ))
}

export function Copies({ copies, isDone }: Pick<Erasure, 'copies'> & { isDone?: boolean }) {
  if (copies.count === 0) return null
  return (
    <section>
      <h3>{t(isDone ? 'copiesGone' : 'copiesGo', { n: count(copies.count) })}</h3>
      <ul>
        {copies.last.map((path) => (
          <li key={path}>
            <code>{path}</code> {t('lastCopy')}
          </li>
        ))}
      </ul>
    </section>
  )
}

export function Unchanged({ unchanged }: Pick<Erasure, 'unchanged'>) {
  return (
    <section>
      <h3>{t('unchanged')}</h3>
      <ul>
        {unchanged.map(({ where, path, count: n }) => (
          <li key={`${where} ${path}`}>
            {t(`in-${where}`)} {path && <code>{path}</code>} {n !== undefined && <small>×{count(n)}</small>}
          </li>
        ))}
      </ul>
    </section>
  )
}
