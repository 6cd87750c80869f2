import type { Node } from '../../projection/index.ts'
import type { Conversation } from '../sessions/conversation.ts'
import type { Conversations } from '../sessions/conversations.ts'
import { isRecord } from '../sessions/events.ts'
import type { Agent, Context, Session, SessionEvent, SessionId } from '../types.ts'
import type { ParkedWork } from './contract.ts'
import { followDate } from './date.ts'
import { followDirectory } from './directory.ts'
import { followGoal } from './goal.ts'
import { followHumanTurn } from './human-turn.ts'
import { Parking } from './parking.ts'
import { type Decided, type Difference, type Part, type Proposed, type Scene, tolerate } from './part.ts'
import { followPermissions } from './permissions.ts'
import { followPlanMode } from './plan-mode.ts'
import { Reads } from './reads.ts'
import { followSystemPrompt } from './system-prompt.ts'
import { followTitle } from './title.ts'
import { followTodos } from './todos.ts'

/** Keeps what DSH holds beside the messages in line with the visible path. */
export class Follower {
  readonly #ctx: Context
  readonly #conversations: Conversations
  readonly #reads: Reads
  readonly #parking: Parking
  readonly #parts: readonly Part[]
  /** The last move that each agent has followed. */
  readonly #followed = new WeakMap<Agent, { seq: number; done: Promise<unknown> }>()

  constructor(ctx: Context, conversations: Conversations) {
    this.#ctx = ctx
    this.#conversations = conversations
    const sceneOf = this.#sceneOf.bind(this)
    this.#reads = new Reads(ctx, sceneOf)
    this.#parking = new Parking(ctx)
    this.#parts = [
      this.#reads,
      this.#parking,
      followTodos(),
      followPlanMode(ctx),
      followGoal(ctx),
      followDirectory(ctx),
      followTitle(ctx, sceneOf),
      followDate(ctx, sceneOf),
      followPermissions(),
      followSystemPrompt(),
      followHumanTurn(ctx, sceneOf),
    ]
    // DSH refuses an append from inside a listener. A microtask still runs before the next queued turn starts.
    const soon = (session: Session, job: () => unknown): void => {
      if (conversations.of(session)?.inUse) queueMicrotask(() => void tolerate(session, job))
    }
    const load = (agent: Agent): void => soon(agent.session, () => this.reconcile(agent))
    ctx.on('agent/created', ({ agent }) => void load(agent), { global: true })
    ctx.inject(['agents'], (scope) => scope.agents.list().forEach(load))
    ctx.on(
      'session/event',
      (session, event) => {
        if (event.type === 'turn/end' || this.#parts.some((part) => part.stirredBy?.(event))) {
          soon(session, () => this.#stir(session, event))
        }
      },
      { global: true },
    )
    ctx.on(
      'agent/pre-step',
      (proposed, next) => {
        const scene = proposed.step === 1 ? sceneOf(proposed.agent.session) : undefined
        return scene ? (this.#openTurn(scene, proposed, next) as ReturnType<typeof next>) : next()
      },
      { global: true, prepend: true },
    )
  }

  /** Follows the last head move, unless that is done. It never rejects: the move itself stands. */
  async reconcile(agent: Agent): Promise<void> {
    const scene = this.#sceneOf(agent.session)
    const seq = scene?.conversation.projector.state.timeline.moves.at(-1)?.seq
    // A subagent's settings are its parent's to give, and its head never moves again.
    if (!scene || seq === undefined || scene.conversation.isSubagent) return
    if (this.#followed.get(agent)?.seq !== seq) {
      this.#followed.set(agent, { seq, done: Promise.all(this.#parts.map((part) => this.#run(part, scene))) })
    }
    await this.#followed.get(agent)?.done
  }

  /** What the moves since the last turn took back, and what they could not. */
  async differences(conversation: Conversation): Promise<Difference[]> {
    if (!conversation.inUse) return []
    const agent = this.#agentOf(conversation.header.id)
    if (agent) await this.#followed.get(agent)?.done
    const differences = this.#parts.flatMap((part) => part.tell?.(conversation) ?? [])
    // What a stored session still lacks is set when it is loaded.
    return differences.filter(({ outcome }) => agent || outcome !== 'failed')
  }

  async parked(conversation: Conversation): Promise<ParkedWork[]> {
    return conversation.inUse ? this.#parking.list(conversation) : []
  }

  /** The running work that a move to `head` would park. */
  async leftBy(conversation: Conversation, head: Node): Promise<ParkedWork[]> {
    return head === conversation.projector.state.timeline.head ? [] : this.#parking.leftBy(conversation, head)
  }

  /** Stops parked work: all of it, or that of `ids`. Resolves to what it stopped, once that has ended. */
  async stopParked(agent: Agent, ids?: readonly string[]): Promise<ParkedWork[]> {
    const scene = this.#sceneOf(agent.session)
    if (!scene) return []
    const { projector } = scene.conversation
    return this.#parking.stop(scene, ({ id, seq }) => !projector.shows(seq) && (ids?.includes(id) ?? true))
  }

  /** Stops the commands and subagents that these calls started, wherever the head is, and wakes nobody. */
  async stopWork(agent: Agent, callIds: ReadonlySet<string>): Promise<void> {
    const conversation = this.#conversations.of(agent.session)
    if (!conversation) return
    await this.#parking.stop(
      { agent, conversation },
      ({ kind, callId }) => kind !== 'schedule' && callIds.has(callId ?? ''),
    )
  }

  /** The model must read these files again before it changes them. */
  markUnread(agent: Agent, absolutePaths: readonly string[]): Promise<void> {
    return this.#reads.forget(agent, absolutePaths)
  }

  #agentOf(id: string): Agent | undefined {
    return this.#ctx.get('agents')?.get(id as SessionId)
  }

  #sceneOf(session: Session | undefined): Scene | undefined {
    const conversation = session && this.#conversations.of(session)
    const agent = conversation?.inUse ? this.#agentOf(conversation.header.id) : undefined
    return conversation && agent && { agent, conversation }
  }

  #run(part: Part, scene: Scene): Promise<void> {
    return tolerate(scene.agent.session, () => part.reconcile?.(scene))
  }

  /** The move of a write is followed once it is on disk. A fork's, and the return from a failed attempt, have no write. */
  #stir(session: Session, event: SessionEvent): void {
    const scene = this.#sceneOf(session)
    if (!scene) return
    const forked =
      isRecord(event) && scene.conversation.projector.state.records.applied.at(-1)?.operation.op === 'inherit'
    if (forked || event.type === 'turn/end') void this.reconcile(scene.agent)
    for (const part of this.#parts) if (part.stirredBy?.(event)) void this.#run(part, scene)
  }

  async #openTurn(scene: Scene, proposed: Proposed, decide: () => Promise<Decided>): Promise<Decided> {
    await this.#followed.get(scene.agent)?.done
    const around = (inner: typeof decide, part: Part): typeof decide =>
      part.openTurn?.bind(part, scene, proposed, inner) ?? inner
    return this.#parts.reduce(around, decide)()
  }
}
