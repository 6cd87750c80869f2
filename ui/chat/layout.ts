/**
 * How DSH's rows make up the conversation as it now reads.
 *
 * The host says which seqs are hidden and in which order the others stand, and that settles most rows. A heading and a
 * tail belong to a whole turn, though, and after a regenerate one answer is spread over several of DSH's turns: the
 * prompt and the tool calls in the first, the reply in a later one. Such a run of turns is an exchange. It has one
 * heading and one tail.
 */
import type { Config, State } from '../../api/contract.ts'
import type { Snapshot } from '../core/store.ts'
import { drawnIn, isRemoved, rowOf } from '../core/visibility.ts'
import {
  type ChatNode,
  endOf,
  eventOf,
  isOwnNotice,
  isPrompt,
  messageOf,
  type StepData,
  seqOf,
  standsInFor,
  stepOf,
  type TailData,
  type Turn,
  textOf,
} from '../dsh/nodes.ts'
import { inOrder, inRanges, stretchOf } from '../dsh/ranges.ts'

/** What one row does beyond what DSH would draw. */
export interface RowPlan {
  hidden?: boolean
  /** Of a step that is two rows, the one with its reasoning is hidden. */
  thoughtless?: boolean
  /** Its buttons show without hovering. */
  lit?: boolean
  /** On a step and its tail: the reply's buttons are in the tail. */
  closes?: boolean
  /** On such a tail: no message comes after the reply. */
  last?: boolean
  /** On a tail: the turn failed or has no reply. */
  retry?: boolean
  /** On a tail: the seq of the turn's last step, if its tokens ran out or it ended while the model was thinking. */
  unfinished?: number | undefined
  /** On a tail: the steps whose pagers it shows, since their own rows can be folded away. */
  pagers?: number[]
  /** On a tail: the turns whose cards it shows, where that is more than its own. */
  cards?: Turn[]
  /** On a hidden heading: the turn whose heading opens this one's steps too. */
  follows?: number
  /** The seqs of the messages that have no row of DSH's, and are drawn in this one. */
  before?: number[]
  after?: number[]
  /** The error of the attempt that failed is drawn here. */
  failure?: boolean
  /** It is there only for what is drawn before it. */
  vacant?: boolean
}

export type Layout = ReadonlyMap<string, RowPlan>

interface TurnRows {
  turn: Turn
  heading?: ChatNode
  tail?: ChatNode
  /** Those that show, but for the heading and the tail. */
  rows: ChatNode[]
  /** The plugin started it. */
  attempt?: boolean
  /** It has a message of the visible conversation, if only a removed one. */
  alive?: boolean
}

class Planner {
  readonly plans = new Map<string, RowPlan>()
  /** The rows of messages that show, in order. */
  private readonly messages: ChatNode[] = []
  /** For the last message of each exchange, the tail that follows it. */
  private readonly tails = new Map<ChatNode, ChatNode>()
  private readonly snapshot: Snapshot
  private readonly order: State['order']
  /** The range of `order` from which on all rows are loaded. What the path has before it would be shown with a gap. */
  private readonly firstStretch: number

  /** DSH has loaded the rows from the seq `loadedFrom` on. */
  constructor(snapshot: Snapshot, loadedFrom: number) {
    this.snapshot = snapshot
    this.order = snapshot.state?.order ?? []
    this.firstStretch = this.order.findLastIndex(([from]) => from < loadedFrom)
  }

  private plan({ key }: ChatNode): RowPlan {
    const plan = this.plans.get(key) ?? {}
    this.plans.set(key, plan)
    return plan
  }

  private hides(seq: number): boolean {
    return inRanges(this.snapshot.state?.hidden, seq)
  }

  /** Whether the row of one seq stands no later on the path than that of another. */
  private precedes(seq: number, other: number): boolean {
    return (stretchOf(this.order, seq) - stretchOf(this.order, other) || seq - other) <= 0
  }

  /** Whether the earlier has its closing reply, or a turn without rows, such as a replayed prompt, begins between two turns. */
  private areParted(earlier: TurnRows, later: TurnRows): boolean {
    const last = earlier.rows.map(messageOf).findLast((seq) => seq !== undefined)
    if (last !== undefined && last === seqOf((earlier.tail?.data as TailData | undefined)?.closing)) return true
    const next = later.rows[0]?.anchorSeq ?? Number.MAX_SAFE_INTEGER - 1
    const isBetween = (seq: number) => this.precedes(last ?? -1, seq) && !this.precedes(next, seq)
    return [...this.snapshot.placed.values()].some(({ opens, after }) => opens && isBetween(after ?? -1))
  }

  private isMarked(seq = -1): boolean {
    const { changes, pagers, pinned, state } = this.snapshot
    return changes.has(seq) || pagers.has(seq) || pinned.has(seq) || inRanges(state?.unsent, seq)
  }

  /** Decides on each row that stands for itself, and returns the exchanges. */
  placeRows(nodes: readonly ChatNode[], removedRows: Config['removedRows']): TurnRows[][] {
    const { changes, pagers } = this.snapshot
    const turns = new Map<number | undefined, TurnRows>()
    for (const node of inOrder(this.order, nodes, ({ anchorSeq }) => anchorSeq)) {
      const { turn } = node.location
      const ofTurn: TurnRows = turns.get(turn?.turn) ?? { turn: turn as Turn, rows: [] }
      if (turn) turns.set(turn.turn, ofTurn)
      const plan = this.plan(node)
      plan.hidden = true
      if (node.kind === 'turn-process') ofTurn.heading = node
      else if (node.kind === 'turn-tail') ofTurn.tail = node
      else if (isOwnNotice(node)) ofTurn.attempt = true
      else if (stretchOf(this.order, node.anchorSeq) >= this.firstStretch) {
        const row = node.kind === 'tool-call' ? seqOf(standsInFor(node)) : messageOf(node)
        const seq = drawnIn(this.snapshot, row ?? -1)
        const change = changes.get(seq)
        const removed = isRemoved(change)
        // The message that replaced a range stands for all of it. A pager must stay within reach.
        const traced = !change?.inRange && (removedRows !== 'none' || pagers.has(seq))
        plan.hidden = this.hides(eventOf(node)) && !(change && (!removed || traced))
        ofTurn.alive ||= !plan.hidden || change !== undefined
        if (plan.hidden) continue
        ofTurn.rows.push(node)
        if (messageOf(node) !== undefined || node.kind === 'assistant-step') this.messages.push(node)
        if (isPrompt(node)) plan.lit = this.isMarked(seq)
        if (node.kind === 'assistant-step' && change && textOf((node.data as StepData).blocks).trim())
          plan.thoughtless = removed || change.whole || change.reasoning === ''
      }
    }
    const exchanges: TurnRows[][] = []
    // The hidden rows of a turn can stand elsewhere than those that show.
    const firstSeqOf = ({ rows, turn }: TurnRows) => rows[0]?.anchorSeq ?? turn.end?.seq ?? 0
    for (const ofTurn of inOrder(this.order, [...turns.values()], firstSeqOf)) {
      if (!ofTurn.alive) continue
      const earlier = ofTurn.attempt ? exchanges.at(-1) : undefined
      if (earlier && !this.areParted(earlier.at(-1) as TurnRows, ofTurn)) earlier.push(ofTurn)
      else exchanges.push([ofTurn])
    }
    return exchanges
  }

  /** The first turn that shows work has the heading, unless it broke off and a later one took over. */
  placeHeading(exchange: TurnRows[]): void {
    const last = exchange.at(-1) as TurnRows
    const works = ({ rows }: TurnRows) =>
      rows.some((node) => node.kind === 'assistant-step' || node.kind === 'tool-call')
    const ends = !this.hides(last.turn.end?.seq ?? Number.POSITIVE_INFINITY)
    const leader = exchange.find((ofTurn) => {
      const completed = endOf(ofTurn.turn) === 'completed'
      return completed ? works(ofTurn) : ofTurn === last && ends
    })
    for (const { heading, turn } of exchange) {
      if (!heading) continue
      if (turn === leader?.turn) this.plan(heading).hidden = false
      else this.plan(heading).follows = leader?.turn.turn
    }
  }

  placeTail(exchange: TurnRows[]): void {
    const { tail, turn, rows } = exchange.at(-1) as TurnRows
    if (!tail) return
    const plan = this.plan(tail)
    const closing = seqOf((tail.data as TailData).closing)
    const failed = endOf(turn) === 'error'
    const step = closing === undefined || failed ? undefined : rows.find((node) => messageOf(node) === closing)
    const called = exchange.filter(({ rows }) => rows.some((node) => node.kind === 'tool-call'))
    if (step && !isRemoved(this.snapshot.changes.get(closing as number))) {
      plan.closes = this.plan(step).closes = true
      plan.lit = this.isMarked(closing)
    }
    plan.unfinished = this.unfinishedAmong(rows, endOf(turn) === 'max-tokens')
    plan.retry = (failed || closing === undefined || plan.unfinished !== undefined) && !this.hides(tail.anchorSeq)
    plan.pagers = this.placePagers(exchange).filter((seq) => !(plan.closes && seq === closing))
    plan.hidden = !plan.closes && !plan.retry && called.length === 0 && plan.pagers.length === 0
    if (called.some((ofTurn) => ofTurn.turn !== turn))
      plan.cards = [...new Set([...called.map((ofTurn) => ofTurn.turn), turn])]
    const final = exchange.flatMap(({ rows }) => rows).findLast((node) => messageOf(node) !== undefined)
    if (final) this.tails.set(final, tail)
  }

  private unfinishedAmong(rows: readonly ChatNode[], ranOut: boolean): number | undefined {
    const last = rows.findLast((node) => messageOf(node) !== undefined)
    if (last?.kind !== 'assistant-step') return undefined
    const seq = messageOf(last)
    const { blocks } = last.data as StepData
    const isAllThinking =
      blocks.length > 0 && blocks.every(({ kind, text }) => kind === 'reasoning' || text?.trim() === '')
    const isCutOff = ranOut && blocks.every(({ kind }) => kind !== 'tool-call')
    return (isAllThinking || isCutOff) && !isRemoved(this.snapshot.changes.get(seq ?? -1)) ? seq : undefined
  }

  /** The exchange's replies that need a place for a pager. */
  private placePagers(exchange: TurnRows[]): number[] {
    const { changes, pagers } = this.snapshot
    const rows = exchange.flatMap(({ rows }) => rows)
    const steps = rows.filter(({ kind }) => kind === 'assistant-step' || kind === 'tool-call')
    const replies = steps.map((node) => (node.kind === 'tool-call' ? seqOf(stepOf(node)) : messageOf(node)) ?? -1)
    // The line of a removed reply has its pager.
    return [...new Set(replies)].filter((seq) => pagers.has(seq) && !isRemoved(changes.get(seq)))
  }

  /** What comes after an exchange's last message is drawn in its tail, which is never folded. */
  private hostAfter(seq: number): RowPlan | undefined {
    const node = this.messages.findLast((node) => this.precedes(messageOf(node) ?? node.anchorSeq, seq))
    return node && Object.assign(this.plan(this.tails.get(node) ?? node), { hidden: false })
  }

  /** `prompts` are their rows, if the conversation's first is loaded. */
  placeAdditions(prompts: readonly ChatNode[]): void {
    const { state } = this.snapshot
    const [first] = inOrder(this.order, prompts, ({ anchorSeq }) => anchorSeq)
    for (const { seq, after } of state?.placed ?? []) {
      const host = this.hostAfter(after ?? -1)
      if (host) host.after = [...(host.after ?? []), seq]
      else if (first) this.seatBefore(first).before = [...(this.plan(first).before ?? []), seq]
    }
    for (const { seq } of state?.failures ?? []) {
      const host = this.hostAfter(rowOf(this.snapshot, seq)) ?? (first && this.seatBefore(first))
      if (host) Object.assign(host, { failure: true, retry: false })
    }
  }

  private seatBefore(first: ChatNode): RowPlan {
    const plan = this.plan(first)
    return Object.assign(plan, { vacant: plan.vacant || plan.hidden, hidden: false })
  }

  /** DSH keeps the buttons of its own newest rows in view, and those may be hidden. */
  lightEnd(): void {
    const prompt = this.messages.findLast(isPrompt)
    if (prompt) this.plan(prompt).lit = true
    const reply = this.messages.findLast((node) => this.plan(node).closes)
    const tail = reply && this.tails.get(reply)
    if (!tail) return
    this.plan(tail).lit = true
    this.plan(tail).last = reply === this.messages.findLast((node) => node.location.turn) && !this.plan(tail).after
  }
}

/** `whole` says that the rows begin at the start of the conversation. */
export function layOut(
  nodes: readonly ChatNode[],
  snapshot: Snapshot,
  removedRows: Config['removedRows'],
  whole: boolean,
): Layout {
  const planner = new Planner(snapshot, whole ? 0 : (nodes[0]?.anchorSeq ?? 0))
  for (const exchange of planner.placeRows(nodes, removedRows)) {
    planner.placeHeading(exchange)
    planner.placeTail(exchange)
  }
  planner.placeAdditions(whole ? nodes.filter(isPrompt) : [])
  planner.lightEnd()
  return planner.plans
}
