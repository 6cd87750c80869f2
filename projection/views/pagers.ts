import type { LoggedMessage, Steering } from '../state/logged.ts'
import type { Node } from '../state/node.ts'
import { counts, turnAround } from '../state/path.ts'
import type { Perspective } from '../state/perspective.ts'
import { Versions } from '../state/versions.ts'
import { preview } from './excerpt.ts'

/** What made a version, beyond a plain prompt or regenerate. */
export interface Making extends Omit<Steering, 'source'> {
  stopped?: true | undefined
}

/** A point of the visible conversation with more than one version. */
export interface Pager {
  /** The visible version, which carries the pager: a prompt or a closing reply. */
  seq: number
  messageId: string
  node: string
  /** The seq of the prompt of its turn. */
  prompt: number | undefined
  /** The seq and the node of each version, oldest first. `/select` takes either. */
  versions: number[]
  nodes: string[]
  made: Making[]
  /** The instruction of the visible version, or else the last that was given here. Unlike in `made`, it is whole. */
  instruction?: string | undefined
  /** Index in `versions` of the visible one. */
  current: number
}

export const INSTRUCTION_LENGTH = 300

export function pagersOf(view: Perspective): Pager[] {
  const { timeline, revision } = view.state
  const choices = revision > 0 ? new Versions(view).choicesTo(view.head) : []
  return choices.map(({ node, versions }) => ({
    seq: node.seq,
    messageId: (node.logged as LoggedMessage).id,
    node: timeline.idOf(node),
    prompt: turnAround(view, node, node).find((one) => one.logged?.kind === 'prompt' && counts(view, one))?.seq,
    versions: versions.map(({ seq }) => seq),
    nodes: versions.map((version) => timeline.idOf(version)),
    made: versions.map((version) => makingOf(view, version)),
    instruction: [...versions, node].map((version) => instructionOf(view, version)).findLast(Boolean),
    current: versions.indexOf(node),
  }))
}

function instructionOf({ state }: Perspective, { logged }: Node): string | undefined {
  const steering = logged?.kind === 'reply' && !logged.written ? logged.turn.steering : undefined
  return steering && state.sideEdits.instructionOf(steering)
}

function makingOf(view: Perspective, version: Node): Making {
  const { logged } = version
  if (logged?.kind !== 'reply' || logged.written) return {}
  const { steering, ending } = logged.turn
  const { provider, model, continued } = steering ?? {}
  const instruction = instructionOf(view, version)
  const stopped = ending === 'stopped' || undefined
  return { instruction: instruction && preview(instruction, INSTRUCTION_LENGTH), provider, model, continued, stopped }
}

/** The seqs of the versions that a message is one of, or leads to as a step; its own when there are none. */
export function versionsOf(view: Perspective, logged: LoggedMessage): number[] {
  const node = view.state.timeline.nodeOf(logged)
  const versions = new Versions(view)
  const isSpoken = logged.kind === 'prompt' || logged.kind === 'reply'
  const all = node && isSpoken ? versions.under(versions.stopAbove(node)) : []
  return all.length > 1 && all.some((version) => node?.leadsTo(version)) ? all.map(({ seq }) => seq) : [logged.seq]
}
