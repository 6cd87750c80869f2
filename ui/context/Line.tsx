import type { Excerpt } from '../core/excerpt.ts'
import { language } from '../core/language.ts'
import { Preview } from '../core/parts/Search.tsx'
import { count } from '../core/strings.ts'
import { isSent, type Listed, type ListRow, partOf, previewOf } from './rows.ts'
import { canTick } from './selection.ts'
import { t } from './strings.ts'

/** Who speaks, or what DSH has put in. */
export function nameOf({ label, role }: Listed): string {
  if (label === 'prompt' || label === 'reply') return t(role === 'user' ? 'user' : 'assistant')
  return t(label === 'result' ? 'tool' : label)
}

export function Tags({ message }: { message: Listed }) {
  const { state, author } = message
  const changed = state !== 'original' && state !== 'pruned'
  return [
    state === 'pruned' && t(state),
    changed && t(author === 'model' ? `${state}ByModel` : state),
    isSent(message) && message.inserted && t('inserted'),
    isSent(message) && message.pinned && t('pinned'),
  ].map(
    (tag) =>
      tag && (
        <small key={tag} data-changed>
          {tag}
        </small>
      ),
  )
}

interface Props {
  row: ListRow
  excerpt?: Excerpt
  ticked: boolean
  /** The tokens of the largest entry, whose bar is full. */
  largest: number
}

export function Line({ row, excerpt, ticked, largest }: Props) {
  const { message, operation } = row
  const blank = t(message?.label === 'tools' ? 'toolsChanged' : 'noText')
  const preview = <Preview text={previewOf(message) || (operation ? '' : blank)} excerpt={excerpt} />
  if (operation) {
    const time = new Date(operation.time)
    return (
      <>
        <code>{operation.seq}</code>
        <b>{t(`did-${operation.op}`)}</b>
        {preview}
        {operation.undone && <small data-changed>{t('undone')}</small>}
        <small>{t(operation.author === 'model' ? 'model' : 'you')}</small>
        <time>{time.toLocaleString(language.getSnapshot(), { dateStyle: 'short', timeStyle: 'short' })}</time>
      </>
    )
  }
  return (
    message && (
      <>
        {/* An option can hold no control, so the list takes the click. */}
        <span data-tick={canTick(row) ? ticked : 'never'} />
        <code>{message.seq}</code>
        <b>
          <i data-part={partOf(message)} />
          {nameOf(message)}
        </b>
        {preview}
        <Tags message={message} />
        {isSent(message) && (
          <>
            <span className="retcon-bar">
              <i data-part={partOf(message)} style={{ width: `${(100 * message.tokens) / largest}%` }} />
            </span>
            <data value={message.tokens}>{count(message.tokens)}</data>
          </>
        )}
      </>
    )
  )
}
