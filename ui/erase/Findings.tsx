import type { Erasure, ErasureStatus } from '../../api/contract.ts'
import { count } from '../core/strings.ts'
import { masked } from '../dsh/secrets.ts'
import { t } from './strings.ts'

export const nameOf = ({ title, sessionId }: { title: string | null; sessionId: string | null }): string =>
  title === null ? (sessionId ?? t('rest')) : masked(title)

export function Unfinished({ unfinished }: Pick<ErasureStatus, 'unfinished'>) {
  if (unfinished.length === 0) return null
  return (
    <section className="retcon-unfinished" role="alert">
      <h3>{t('unfinished')}</h3>
      <ul>
        {unfinished.map((one) => (
          <li key={one.sessionId}>
            <b>{nameOf(one)}</b> {one.reason}
          </li>
        ))}
      </ul>
    </section>
  )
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
