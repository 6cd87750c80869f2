/** What a turn or the whole visible path did to the files, or how two versions differ in them. */
import type { z } from 'zod'
import {
  diverge,
  hasTarget,
  type LoggedMessage,
  messagesOf,
  type Node,
  type Perspective,
  targetNode,
  turnOf,
} from '../../projection/index.ts'
import { inSession } from '../route.ts'
import { Refusal } from '../sentences/index.ts'
import { changesInput } from './input.ts'

type Input = z.output<typeof changesInput>

/** Digits alone are a seq, unless the target is a node too. */
function otherVersion(against: string, { node }: Input): Pick<Input, 'seq' | 'node' | 'turnAt' | 'label'> {
  const [, turn, digits] = /^(t?)(\d+)$/i.exec(against) ?? []
  if (turn) return { turnAt: Number(digits) }
  if (digits !== undefined && node === undefined) return { seq: Number(digits) }
  return /^\d[\d.~]*$/.test(against) ? { node: against } : { label: against }
}

function turnAt(view: Perspective, target: Input): Node[] | Refusal {
  const node = targetNode(view, target)
  return node instanceof Refusal ? node : turnOf(view, node)
}

/** The messages whose changes are read backwards, and those whose changes are read forwards. */
function compared(view: Perspective, input: Input): { left: LoggedMessage[]; entered: LoggedMessage[] } | Refusal {
  const own = hasTarget(input) ? turnAt(view, input) : view.head.path()
  if (own instanceof Refusal) return own
  if (input.against === undefined) return { left: [], entered: messagesOf(own) }
  const other = turnAt(view, otherVersion(input.against, input))
  const { root } = view.state.timeline
  return other instanceof Refusal ? other : diverge(other.at(-1) ?? root, own.at(-1) ?? root)
}

export const changes = inSession(changesInput, (conversation, input, { files, language }) => {
  const sides = compared(conversation.projector.view, input)
  return sides instanceof Refusal ? sides : files.changes(conversation, sides, input.path, language)
})
