/** What the rows of History show. */
import type { TreeNode } from '../../api/contract.ts'
import type { Excerpt } from '../core/excerpt.ts'
import { language } from '../core/language.ts'
import { Icon } from '../core/parts/Icon.tsx'
import { Preview, type Search } from '../core/parts/Search.tsx'
import { count } from '../core/strings.ts'
import type { Fold, HistoryRow } from './folds.ts'
import type { Point } from './points.ts'
import { t } from './strings.ts'

export const ROW_HEIGHT = 48
const LANE = 14
/** Deeper branches are not indented further. */
const LANES = 6

interface Place {
  row: HistoryRow
  index: number
  /** The last row of the visible path, and the last row that parts from it. */
  head: number
  foot: number
}

/** A row's part of the tree: the paths that pass it, and its own dot. The visible path is drawn last, to stand out. */
export function Lanes({ row, index, head, foot }: Place) {
  const depth = Math.min(row.depth, LANES)
  const middle = ROW_HEIGHT / 2
  const x = (lane: number) => (lane + 0.5) * LANE
  const line = (lane: number, up = true, down = true) => `M${x(lane)} ${up ? 0 : middle}V${down ? ROW_HEIGHT : middle}`
  const passing = Array.from({ length: depth }, (_, lane) => (lane > 0 || index < foot ? line(lane) : ''))
  const own = line(depth, depth > 0 && !row.parts, row.goesOn)
  const elbow = row.parts ? `M${x(depth - 1)} 0q0 ${middle} ${LANE} ${middle}` : ''
  return (
    <svg width={(depth + 1) * LANE} height={ROW_HEIGHT} aria-hidden="true">
      <path d={passing.join('') + own + elbow} />
      {index <= head && <path data-visible d={line(0, index > 0 || depth > 0, index < head)} />}
      <circle data-visible={depth === 0 || undefined} cx={x(depth)} cy={middle} r={3.5} />
    </svg>
  )
}

/** Making one takes longer than drawing a row. */
const formats: Record<string, Intl.DateTimeFormat> = {}

/** The time of day for today, and else the date. */
function shortTime(time: number): string {
  const date = new Date(time)
  const isToday = date.toDateString() === new Date().toDateString()
  const key = `${language.getSnapshot()} ${isToday}`
  formats[key] ??= new Intl.DateTimeFormat(
    language.getSnapshot(),
    isToday ? { timeStyle: 'short' } : { month: 'short', day: 'numeric' },
  )
  return formats[key].format(date)
}

/** Where a node matches: in its text, in a step before it, or in its name and the names of its files. */
export function matchIn(search: Search | null, node: TreeNode | undefined): Excerpt | undefined {
  if (!node || !search) return undefined
  const names = [node.label ?? [], node.files].flat().join(', ')
  return search.excerptOf(node.seq, node.preview) ?? search.excerptIn(node.steps ?? [], names)
}

export function PointLine({ point, search, head }: { point: Point; search: Search | null; head: boolean }) {
  const { prompt, reply, end, depth } = point
  const files = end.files.length
  const preview = (node: TreeNode | undefined, missing: string) => (
    <Preview text={node?.preview || missing} excerpt={matchIn(search, node)} />
  )
  return (
    <>
      <code>{end.position}</code>
      <div data-left={depth > 0 || undefined}>
        {preview(prompt, t(prompt ? 'removed' : 'noPrompt'))}
        {preview(reply, t(reply ? 'removed' : 'noReply'))}
      </div>
      {end.label && (
        <small data-name>
          <Icon name="flag" />
          {end.label}
        </small>
      )}
      {files > 0 && <small>{t(files === 1 ? 'oneFile' : 'manyFiles', { n: files })}</small>}
      {end.more && <small>{t('goesOn')}</small>}
      {head && <small data-changed>{t('now')}</small>}
      {depth > 0 && (
        <small data-spoken={!(point.parts || search) || undefined}>
          {t(end.discarded ? 'discarded' : 'otherBranch')}
        </small>
      )}
      <time>{shortTime(end.time)}</time>
    </>
  )
}

export const titleOf = ({ points, branches }: Fold): string =>
  t(branches === 1 ? 'foldOne' : 'foldMany', { branches: count(branches), turns: count(points.length) })

export const FoldLine = ({ fold }: { fold: Fold }) => (
  <div data-fold={fold.isOpen ? 'open' : 'closed'}>
    <Icon name="next" />
    <p>{titleOf(fold)}</p>
  </div>
)
