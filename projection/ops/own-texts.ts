/** The texts that the plugin's own records hold beside the messages, for find and replace. */
import { isBlank } from '../log/message.ts'
import type { Ask, Change } from '../state/change.ts'
import type { Perspective } from '../state/perspective.ts'
import { askedId, type SideEdit, withSideEdits } from '../state/side-edits.ts'
import { noteOf } from './note.ts'
import type { Folding } from './operation.ts'
import type { SideText } from './search.ts'

const NOTE = 'note'
const labelId = (rank: number): string => `label ${rank}`

/** The wording that an attempt is still to write, or to go on from. Once that is done, a message has it. */
const wordingOf = (ask: Ask): string | undefined =>
  'last' in ask ? (ask.wording?.text ?? ask.continues?.text) : undefined

export function ownTexts({ state, note }: Perspective): SideText[] {
  const { attempts, runs, labels, sideEdits, failedAttempt } = state
  const waiting = runs.current?.asks.slice(runs.current.done) ?? []
  const texts = new Map<string, SideText>()
  const add = (id: string, text: string | undefined, isCurrent: boolean): void => {
    if (text) texts.set(id, { id, where: 'instruction', text: sideEdits.read(id, text), isCurrent })
  }
  for (const { steering } of [...attempts.all.map(({ ask }) => ask), ...waiting]) {
    add(askedId('instruction', steering), steering.instruction, true)
  }
  for (const ask of failedAttempt ? [failedAttempt.ask, ...waiting] : waiting) {
    add(askedId('wording', ask.steering), wordingOf(ask), false)
  }
  const named = [...labels.all.values()].map(
    (text, rank): SideText => ({ id: labelId(rank), where: 'label', text, isCurrent: true }),
  )
  if (note) texts.set(NOTE, { id: NOTE, where: 'note', text: note.text, isCurrent: true })
  return [...texts.values(), ...named]
}

/** A label and the note are changed as their own operations would. The other texts are read through the edits. */
export function sideChange(folding: Folding, edits: readonly SideEdit[]): Change {
  const { state, note } = folding.view
  const named = [...state.labels.all].map(([node, name], rank) => ({ id: labelId(rank), node, name }))
  const labels = named.flatMap(({ id, node, name }) => {
    const renamed = withSideEdits(edits, id, name)
    return renamed === name ? [] : [[node, isBlank(renamed) ? undefined : renamed.trim()] as const]
  })
  const changedInPlace = new Set([NOTE, ...named.map(({ id }) => id)])
  const change = { labels, sideEdits: [...state.sideEdits.all, ...edits.filter(({ id }) => !changedInPlace.has(id))] }
  const text = note && withSideEdits(edits, NOTE, note.text)
  if (!note || text === null || text === note.text) return change
  return { ...change, note: isBlank(text) ? null : noteOf(folding, { text, depth: note.depth }) }
}
