/**
 * A summary is a cache of the messages that it covers. Once an operation changes those, the summary says things that
 * the conversation no longer does: it is stale, and the messages take its place.
 */
import type { Item } from './item.ts'
import { type Message, takesTurn } from './message.ts'
import type { Outlook } from './outlook.ts'
import { sameOverlay } from './overlay.ts'
import { diverge } from './timeline.ts'
import type { Transcript } from './transcript.ts'

export function isStale(summary: Item, outlook: Outlook): boolean {
  const { basis } = summary
  if (!basis) return false
  if (outlook.expands.includes(summary)) return true
  const isCovered = (item: Item): boolean => {
    let over = item.coveredBy
    while (over && over !== summary) over = over.coveredBy
    return over !== undefined
  }
  const rewritten = (item: Item): boolean =>
    !sameOverlay(item.overlayAt(basis.seq), outlook.overlayOf(item)) && outlook.shows(item) && isCovered(item)
  if (outlook.changed.some(rewritten)) return true
  const { left, entered } = diverge(basis.head, outlook.head)
  return left.some(isCovered) || entered.some(isCovered)
}

/** Standing context of one family replaces itself. Workspace instructions do so only with a new baseline. */
const familyOf = ({ source }: Message): string => `${source.kind} ${source.plugin} ${source.form === 'catalog'}`

/** The seq at which DSH made up for a standing message that `summary` took off its surface, if it has. */
export function resentAt(transcript: Transcript, { message }: Item, summary: Item): number | undefined {
  // Hosts with system messages restate those at once, and an old one brought back would be read as the current one.
  if (!takesTurn(message)) return summary.seq
  return transcript.standing.find(
    (copy) =>
      copy.seq > summary.seq &&
      familyOf(copy.message) === familyOf(message) &&
      (message.source.kind !== 'agent-instructions' || copy.message.source.baseline === true),
  )?.seq
}
