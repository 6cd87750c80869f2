import type { ContextView } from '../../api/contract.ts'
import { count } from '../core/strings.ts'
import { partOf, sum } from './rows.ts'
import { t } from './strings.ts'

const KINDS = ['standing', 'standingNote', 'summary', 'context', 'prompt', 'reply', 'result', 'filler'] as const

/** Where the tokens of the next request go, and what the changes cost. */
export function Usage({ view, onShow }: { view: ContextView; onShow(seq: number): void }) {
  const { entries, overhead, contextWindow, cost } = view
  const { tokensFreed, cacheLostFrom } = cost
  const tokensOf = (part: string) => sum(entries.filter((entry) => part === partOf(entry)))
  const parts = [
    ...(['system', 'tools'] as const).map((part) => ({ part, tokens: overhead[part] + tokensOf(part) })),
    ...KINDS.map((part) => ({ part, tokens: tokensOf(part) })),
  ].filter(({ tokens }) => tokens > 0)
  const total = overhead.system + overhead.tools + sum(entries)

  return (
    <div className="retcon-usage">
      <p>
        <b>{t('total', { n: count(total) })}</b>{' '}
        {contextWindow && t('window', { percent: Math.round((100 * total) / contextWindow) })}
      </p>
      <div className="retcon-bar">
        {parts.map(({ part, tokens }) => (
          <i key={part} data-part={part} style={{ flex: tokens }} />
        ))}
      </div>
      <ul>
        {parts.map(({ part, tokens }) => (
          <li key={part}>
            <i data-part={part} />
            {t(part)} <b>{count(tokens)}</b>
          </li>
        ))}
      </ul>
      <p>
        {tokensFreed !== 0 && `${t(tokensFreed < 0 ? 'added' : 'freed', { n: count(Math.abs(tokensFreed)) })} `}
        {cacheLostFrom !== null && (
          <button type="button" className="retcon-link" onClick={() => onShow(cacheLostFrom)}>
            {t('cacheLost', { seq: cacheLostFrom })}
          </button>
        )}
      </p>
    </div>
  )
}
