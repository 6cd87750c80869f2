import { Input } from '@deepseek-ai/dsh-client-ui-primitives'
import { type RefObject, useMemo } from 'react'
import type { Found } from '../../../api/contract.ts'
import { masked } from '../../dsh/secrets.ts'
import { type Excerpt, finderOf, leadOf } from '../excerpt.ts'
import { PAUSE, useRead } from '../read.ts'
import type { Store } from '../store.ts'
import { t } from '../strings.ts'
import { belongsToInputMethod } from './Editor.tsx'

/** Whether there are more matches than the host lists. */
export const isPartial = ({ total, matches }: { total: number; matches: readonly { count: number }[] }): boolean =>
  total > matches.reduce((sum, { count }) => sum + count, 0)

export interface Search {
  /** Where a message matches: in the preview that the page has, or else further on. */
  excerptOf(seq: number, preview: string): Excerpt | undefined
  /** Where one of the messages with these seqs matches, unless `text` does. */
  excerptIn(seqs: readonly [from: number, to: number][], text: string): Excerpt | undefined
  /** What to say when no row is left, or when some are missing. */
  status(rows: number): string
}

/** Null for a blank query. The host is asked again when `subject` changes. */
export function useSearch(store: Store, query: string, subject: unknown): Search | null {
  const finder = useMemo(() => finderOf(query), [query])
  const ask = async () => ({ query, found: await store.read<Found>('find', { text: query, loose: 1 }) })
  const { answer } = useRead(() => (finder ? ask() : undefined), [finder, subject], PAUSE)
  return useMemo(() => {
    if (!finder) return null
    const found = answer?.query === query ? answer.found : undefined
    const matches = found?.ok ? found.matches : []
    const further = new Map(matches.toReversed().map(({ seq, around }) => [seq, around]))
    return {
      excerptOf: (seq, preview) => finder(preview) ?? further.get(seq),
      excerptIn(seqs, text) {
        const among = seqs.flatMap(([from, to]) => Array.from({ length: to - from }, (_, offset) => from + offset))
        return finder(text) ?? further.get(among.find((seq) => further.has(seq)) ?? -1)
      },
      status(rows) {
        if (!found) return rows > 0 ? '' : t('searching')
        if (!found.ok) return found.error
        return isPartial(found) ? t('tooMany') : rows > 0 ? '' : t('noMatch')
      },
    }
  }, [finder, query, answer])
}

interface Props {
  query: string
  onChange(query: string): void
  /** Enter and the down arrow lead there. */
  listRef: RefObject<HTMLElement>
}

export function SearchBox({ query, onChange, listRef }: Props) {
  return (
    <Input
      type="search"
      data-modal-autofocus
      aria-label={t('search')}
      placeholder={t('search')}
      value={query}
      onChange={(event) => onChange(event.target.value)}
      onKeyDown={(event) =>
        ['Enter', 'ArrowDown'].includes(event.key) && !belongsToInputMethod(event) && listRef.current?.focus()
      }
    />
  )
}

export function Preview({ text, excerpt }: { text: string; excerpt?: Excerpt }) {
  const [start = 0, length = 0] = excerpt?.map((piece) => piece.length) ?? []
  const shown = masked(excerpt?.join('') ?? text)
  const [before, match] = [shown.slice(0, start), shown.slice(start, start + length)]
  return (
    <p>
      {match ? leadOf(before) : before}
      {match && <mark>{match}</mark>}
      {shown.slice(start + length)}
    </p>
  )
}
