import { agentOf, listen } from '../services.ts'
import type { Conversation } from '../sessions/conversation.ts'
import type { Conversations } from '../sessions/conversations.ts'
import { isRecord } from '../sessions/events.ts'
import type { Agent, Context, Session, SessionEvent } from '../types.ts'
import type { Wiring } from '../wiring.ts'
import { followDate } from './date.ts'
import { followDirectory } from './directory.ts'
import { type ChangedSession, type Difference, type FollowedState, tolerate } from './followed-state.ts'
import { followGoal } from './goal.ts'
import { followHumanTurn } from './human-turn.ts'
import { Parking } from './parking.ts'
import { followPermissions } from './permissions.ts'
import { followPlanMode } from './plan-mode.ts'
import { Reads } from './reads.ts'
import { followReplacements } from './replacements.ts'
import { followSystemPrompt } from './system-prompt.ts'
import { followTitle } from './title.ts'
import { followTodos } from './todos.ts'

/** Keeps what DSH holds beside the messages in line with the visible path. */
export class Follower {
  readonly #ctx: Context
  readonly #conversations: Conversations
  readonly reads: Reads
  readonly parking: Parking
  readonly #states: readonly FollowedState[]
  /** The last move that each agent has followed. */
  readonly #followed = new WeakMap<Agent, { seq: number; done: Promise<unknown> }>()

  constructor(ctx: Context, wiring: Wiring) {
    const { conversations } = wiring
    this.#ctx = ctx
    this.#conversations = conversations
    this.reads = new Reads(ctx, conversations)
    this.parking = new Parking(ctx, wiring.patches)
    this.#states = [
      this.reads,
      this.parking,
      followTodos(wiring),
      followPlanMode(ctx),
      followGoal(ctx),
      followDirectory(ctx),
      followTitle(ctx, wiring),
      followReplacements(ctx),
      followPermissions(),
    ]
    followDate(wiring)
    followSystemPrompt(wiring)
    followHumanTurn(ctx, wiring)
    // DSH refuses an append from inside a listener. A microtask still runs before the next queued turn starts.
    const soon = (session: Session, job: () => unknown): void => {
      if (conversations.changed(session)) queueMicrotask(() => void tolerate(session, job))
    }
    const load = (agent: Agent): void => soon(agent.session, () => this.reconcile(agent))
    listen(ctx, 'agent/created', ({ agent }) => void load(agent))
    ctx.inject(['agents'], (scope) => scope.agents.list().forEach(load))
    listen(ctx, 'session/event', (session, event) => {
      if (event.type === 'turn/end' || this.#states.some((state) => state.stirredBy?.(event))) {
        soon(session, () => this.#stir(session, event))
      }
    })
    wiring.preStep.before('state follows the head', ({ agent }) => this.#followed.get(agent)?.done)
  }

  /** Follows the last head move, unless that is done. It never rejects: the move itself stands. */
  async reconcile(agent: Agent): Promise<void> {
    const changed = this.#changedOf(agent.session)
    const seq = changed?.conversation.projector.state.timeline.moves.at(-1)?.seq
    // A subagent's settings are its parent's to give, and its head never moves again.
    if (!changed || seq === undefined || changed.conversation.isSubagent) return
    if (this.#followed.get(agent)?.seq !== seq) {
      this.#followed.set(agent, { seq, done: Promise.all(this.#states.map((state) => this.#run(state, changed))) })
    }
    await this.#followed.get(agent)?.done
  }

  /** What the moves since the last turn took back, and what they could not. */
  async differences(conversation: Conversation): Promise<Difference[]> {
    if (!conversation.inUse) return []
    const agent = agentOf(this.#ctx, conversation.header.id)
    if (agent) await this.#followed.get(agent)?.done
    const differences = this.#states.flatMap((state) => state.difference?.(conversation) ?? [])
    // What a stored session still lacks is set when it is loaded.
    return differences.filter(({ outcome }) => agent || outcome !== 'failed')
  }

  /** Undefined for a conversation without operations, which is how all that follows the head keeps out of those. */
  #changedOf(session: Session | undefined): ChangedSession | undefined {
    const conversation = this.#conversations.changed(session)
    const agent = conversation && agentOf(this.#ctx, conversation.header.id)
    return conversation && agent && { agent, conversation }
  }

  #run(state: FollowedState, changed: ChangedSession): Promise<void> {
    return tolerate(changed.agent.session, () => state.reconcile?.(changed))
  }

  /** The move of a write is followed once it is on disk. A fork's, and the return from a failed attempt, have no write. */
  #stir(session: Session, event: SessionEvent): void {
    const changed = this.#changedOf(session)
    if (!changed) return
    const forked =
      isRecord(event) && changed.conversation.projector.state.records.applied.at(-1)?.operation.op === 'inherit'
    if (forked || event.type === 'turn/end') void this.reconcile(changed.agent)
    for (const state of this.#states) if (state.stirredBy?.(event)) void this.#run(state, changed)
  }
}
