/**
 * Background work of a turn that was left goes on, and its reports wait for that turn to be visible again.
 *
 * A report is parked by putting it in the inbox and taking it out again, without waking the agent. DSH logs both, so the
 * log itself holds what is parked: it outlives a restart, and putting a report back ends its wait, once.
 */

import type { Node } from '../../projection/index.ts'
import type { Patches } from '../patches.ts'
import { workLabel } from '../readers/call-texts.ts'
import { listen } from '../services.ts'
import type { Conversation } from '../sessions/conversation.ts'
import { waiting } from '../sessions/inbox.ts'
import type { Agent, Context, UserMessage } from '../types.ts'
import type { ParkedWork } from './contract.ts'
import { type ChangedSession, type FollowedState, tolerate } from './followed-state.ts'
import { unbatch } from './reminders.ts'
import { stillRunning, stop } from './running.ts'
import { StateLog } from './state-log.ts'
import type { Start } from './work-log.ts'

type Chosen = (start: Start) => boolean

interface ParkedReport {
  start: Start
  message: UserMessage
}

function leadsTo({ projector }: Conversation, { seq }: Start, head: Node): boolean {
  const { timeline } = projector.state
  const { logged } = timeline.headAt(seq)
  return !logged || timeline.holdsAt(head, logged)
}

const workOf = (conversation: Conversation, message: UserMessage): string[] =>
  StateLog.of(conversation).work.reportedBy(message)

function isLeft(conversation: Conversation, id: string): boolean {
  const start = StateLog.of(conversation).work.startOf(id)
  return start !== undefined && !conversation.projector.shows(start.seq)
}

function parkedReports(conversation: Conversation): ParkedReport[] {
  const { work } = StateLog.of(conversation)
  const { timeline, records } = conversation.projector.state
  // What a fork has copied is its parent's to deliver.
  const forked = records.applied.findLast(({ operation }) => operation.op === 'inherit')?.seq ?? -1
  const withdrawn = work.withdrawn().flatMap(({ seq, message }) => {
    const start = work.startOf(work.reportedBy(message)[0] ?? '', seq)
    return start ? [{ seq, start, message }] : []
  })
  // A report of visible work was taken out by someone else, as when the user pressed Stop.
  return withdrawn.filter(({ seq, start }) => seq > forked && !leadsTo(conversation, start, timeline.headAt(seq)))
}

const describe = ({ projector }: Conversation, start: Start, running: boolean, reports: number): ParkedWork => ({
  id: start.id,
  kind: start.kind,
  label: workLabel(projector.view, start),
  running,
  reports,
})

/** A schedule writes no file by itself. */
const isWriterOf = (callIds: ReadonlySet<string>, { kind, callId }: Start): boolean =>
  kind !== 'schedule' && callIds.has(callId ?? '')

export class Parking implements FollowedState {
  readonly #guarded = new Map<Agent, () => void>()
  /** Work that is being stopped. Its last report would only say so. */
  readonly #stopping = new Set<string>()
  /** The report that is being put back. Its work's id may have been used again since, on another branch. */
  #due: UserMessage | undefined

  constructor(
    private readonly ctx: Context,
    private readonly patches: Patches,
  ) {
    listen(ctx, 'agent/disposed', ({ agent }) => {
      this.#guarded.get(agent)?.()
      this.#guarded.delete(agent)
    })
  }

  reconcile(changed: ChangedSession): void {
    const { agent, conversation } = changed
    this.#guard(changed)
    for (const message of waiting(agent)) {
      const ids = workOf(conversation, message)
      if (ids.length > 0 && ids.every((id) => isLeft(conversation, id))) agent.inbox.remove(message.id)
    }
    // A message that arrives as a turn ends does not wake the agent.
    if (parkedReports(conversation).length > 0) {
      void tolerate(agent.session, () => agent.whenIdle().then(() => this.#deliver(changed)))
    }
  }

  async list(conversation: Conversation): Promise<ParkedWork[]> {
    if (!conversation.inUse) return []
    const isOffPath = ({ seq }: Start): boolean => !conversation.projector.shows(seq)
    const alive = new Set(await this.#running(conversation, isOffPath))
    const reports = Map.groupBy(parkedReports(conversation), ({ start }) => start)
    return [...new Set([...alive, ...reports.keys()])]
      .filter(isOffPath)
      .sort((one, other) => one.seq - other.seq)
      .map((start) => describe(conversation, start, alive.has(start), reports.get(start)?.length ?? 0))
  }

  /** The running work that a move to `head` would park. */
  async leftBy(conversation: Conversation, head: Node): Promise<ParkedWork[]> {
    const { projector } = conversation
    if (head === projector.state.timeline.head) return []
    return this.#described(conversation, (start) => projector.shows(start.seq) && !leadsTo(conversation, start, head))
  }

  /** The commands and subagents that these calls started and that still run, wherever the head is. */
  async startedBy(conversation: Conversation, callIds: ReadonlySet<string>): Promise<ParkedWork[]> {
    return callIds.size > 0 ? this.#described(conversation, (start) => isWriterOf(callIds, start)) : []
  }

  /** Wakes nobody. */
  async stopStartedBy(changed: ChangedSession, callIds: ReadonlySet<string>): Promise<void> {
    await this.#stop(changed, (start) => isWriterOf(callIds, start))
  }

  /** Stops all parked work, or that of `ids`. */
  stopParked(changed: ChangedSession, ids?: readonly string[]): Promise<ParkedWork[]> {
    const { projector } = changed.conversation
    return this.#stop(changed, ({ id, seq }) => !projector.shows(seq) && (ids?.includes(id) ?? true))
  }

  async #running(conversation: Conversation, chosen: Chosen): Promise<Start[]> {
    return stillRunning(this.ctx, conversation.header.id, StateLog.of(conversation).work.starts().filter(chosen))
  }

  async #described(conversation: Conversation, chosen: Chosen): Promise<ParkedWork[]> {
    return (await this.#running(conversation, chosen)).map((start) => describe(conversation, start, true, 0))
  }

  /** Resolves to what it stopped, once that has ended. */
  async #stop(changed: ChangedSession, chosen: Chosen): Promise<ParkedWork[]> {
    const { agent, conversation } = changed
    this.#guard(changed)
    const stopped = await this.#running(conversation, chosen)
    await Promise.all(
      stopped.map((start) => {
        this.#stopping.add(start.id)
        return stop(this.ctx, agent, start).finally(() => this.#stopping.delete(start.id))
      }),
    )
    const reports = Map.groupBy(parkedReports(conversation), ({ start }) => start)
    return stopped.map((start) => describe(conversation, start, false, reports.get(start)?.length ?? 0))
  }

  /** Every way to hand an agent a message goes through `send`. */
  #guard({ agent, conversation }: ChangedSession): void {
    if (this.#guarded.has(agent)) return
    const unwrap = this.patches.on('agent.send', agent, (native, message, target, wakeup) => {
      const ids = message === this.#due ? [] : workOf(conversation, message)
      if (ids.length === 1 && this.#stopping.has(ids[0] as string)) return
      if (!ids.some((id) => isLeft(conversation, id))) return native(message, target, wakeup)
      for (const report of unbatch(message)) {
        const parks = workOf(conversation, report).every((id) => isLeft(conversation, id))
        native(report, target, wakeup && !parks)
        if (parks) agent.inbox.remove(report.id)
      }
    })
    this.#guarded.set(agent, unwrap)
  }

  /** All in one turn. Of a recurring schedule only the latest reminder counts, as after a time that DSH was off. */
  #deliver({ agent, conversation }: ChangedSession): void {
    if (!this.#guarded.has(agent)) return
    const due = parkedReports(conversation).filter(({ start }) => conversation.projector.shows(start.seq))
    for (const [index, { start, message }] of due.entries()) {
      this.#due = message
      agent.send(message, 'next-step', index === due.length - 1)
      this.#due = undefined
      const overtaken = start.kind === 'schedule' && due.slice(index + 1).some((later) => later.start === start)
      if (overtaken) agent.inbox.remove(message.id)
    }
  }
}
