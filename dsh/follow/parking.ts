/**
 * Background work of a turn that was left goes on, and its reports wait for that turn to be visible again.
 *
 * A report is parked by putting it in the inbox and taking it out again, without waking the agent. DSH logs both, so the
 * log itself holds what is parked: it outlives a restart, and putting a report back ends its wait, once.
 */
import type { Message, Node } from '../../projection/index.ts'
import type { Conversation } from '../sessions/conversation.ts'
import type { Agent, Context, UserMessage } from '../types.ts'
import { wrap } from '../wrap.ts'
import type { ParkedWork } from './contract.ts'
import { waiting } from './events.ts'
import { Journal } from './journal.ts'
import { type Part, type Scene, tolerate } from './part.ts'
import { unbatch, workOf } from './reports.ts'
import { stillRunning, stop } from './running.ts'
import type { Start } from './work-log.ts'

interface ParkedReport {
  start: Start
  message: Message
}

const toInbox = (message: Message): UserMessage => message as unknown as UserMessage

function leadsTo({ projector }: Conversation, { seq }: Start, head: Node): boolean {
  const { timeline } = projector.state
  const { logged } = timeline.headAt(seq)
  return !logged || timeline.holdsAt(head, logged)
}

function isLeft(conversation: Conversation, id: string): boolean {
  const start = Journal.of(conversation).work.startOf(id)
  return start !== undefined && !conversation.projector.shows(start.seq)
}

function parkedReports(conversation: Conversation): ParkedReport[] {
  const { work } = Journal.of(conversation)
  const { timeline, records } = conversation.projector.state
  // What a fork has copied is its parent's to deliver.
  const forked = records.applied.findLast(({ operation }) => operation.op === 'inherit')?.seq ?? -1
  const withdrawn = work.withdrawn().flatMap(({ seq, message }) => {
    const start = work.startOf(workOf(message)[0] ?? '', seq)
    return start ? [{ seq, start, message }] : []
  })
  // A report of visible work was taken out by someone else, as when the user pressed Stop.
  return withdrawn.filter(({ seq, start }) => seq > forked && !leadsTo(conversation, start, timeline.headAt(seq)))
}

const describe = ({ id, kind, label }: Start, running: boolean, reports: number): ParkedWork => ({
  id,
  kind,
  label,
  running,
  reports,
})

export class Parking implements Part {
  readonly #ctx: Context
  readonly #guarded = new Map<Agent, () => void>()
  /** Work that is being stopped. Its last report would only say so. */
  readonly #stopping = new Set<string>()
  /** The report that is being put back. Its work's id may have been used again since, on another branch. */
  #due: Message | undefined

  constructor(ctx: Context) {
    this.#ctx = ctx
    ctx.on('agent/disposed', ({ agent }) => void this.#guarded.delete(agent), { global: true })
    ctx.effect(() => () => {
      for (const unwrap of this.#guarded.values()) unwrap()
    })
  }

  reconcile(scene: Scene): void {
    const { agent, conversation } = scene
    this.#guard(scene)
    for (const message of waiting(agent)) {
      const ids = workOf(message)
      if (ids.length > 0 && ids.every((id) => isLeft(conversation, id))) agent.inbox.remove(toInbox(message).id)
    }
    // A message that arrives as a turn ends does not wake the agent.
    if (parkedReports(conversation).length > 0) {
      void tolerate(agent.session, () => agent.whenIdle().then(() => this.#deliver(scene)))
    }
  }

  async list(conversation: Conversation): Promise<ParkedWork[]> {
    const { projector, header } = conversation
    const isOffPath = ({ seq }: Start): boolean => !projector.shows(seq)
    const left = Journal.of(conversation).work.starts().filter(isOffPath)
    const running = await stillRunning(this.#ctx, header.id, left)
    const alive = new Set(left.filter(({ id }) => running.has(id)))
    const reports = Map.groupBy(parkedReports(conversation), ({ start }) => start)
    return [...new Set([...alive, ...reports.keys()])]
      .filter(isOffPath)
      .sort((one, other) => one.seq - other.seq)
      .map((start) => describe(start, alive.has(start), reports.get(start)?.length ?? 0))
  }

  /** The running work that a move to `head` would park. */
  async leftBy(conversation: Conversation, head: Node): Promise<ParkedWork[]> {
    const { projector, header } = conversation
    const visible = Journal.of(conversation)
      .work.starts()
      .filter(({ seq }) => projector.shows(seq))
    const running = await stillRunning(this.#ctx, header.id, visible)
    return visible
      .filter((start) => running.has(start.id) && !leadsTo(conversation, start, head))
      .map((start) => describe(start, true, 0))
  }

  /** Stops what still runs of the work that `chosen` picks, and resolves once it has ended. */
  async stop(scene: Scene, chosen: (start: Start) => boolean): Promise<ParkedWork[]> {
    const { agent, conversation } = scene
    this.#guard(scene)
    const starts = Journal.of(conversation).work.starts().filter(chosen)
    const running = await stillRunning(this.#ctx, agent.id, starts)
    const stopped = starts.filter(({ id }) => running.has(id))
    await Promise.all(
      stopped.map((start) => {
        this.#stopping.add(start.id)
        return stop(this.#ctx, agent, start).finally(() => this.#stopping.delete(start.id))
      }),
    )
    const reports = parkedReports(conversation)
    return stopped.map((start) => describe(start, false, reports.filter((each) => each.start === start).length))
  }

  /** Every way to hand an agent a message goes through `send`. */
  #guard({ agent, conversation }: Scene): void {
    if (this.#guarded.has(agent)) return
    const unwrap = wrap(agent, 'send', (native, given, target, wakeup) => {
      const message = given as unknown as Message
      const ids = message === this.#due ? [] : workOf(message)
      if (ids.length === 1 && this.#stopping.has(ids[0] as string)) return
      if (!ids.some((id) => isLeft(conversation, id))) return native(given, target, wakeup)
      for (const report of unbatch(message)) {
        const parks = workOf(report).every((id) => isLeft(conversation, id))
        native(toInbox(report), target, wakeup && !parks)
        if (parks) agent.inbox.remove(toInbox(report).id)
      }
    })
    this.#guarded.set(agent, unwrap)
  }

  /** All in one turn. Of a recurring schedule only the latest reminder counts, as after a time that DSH was off. */
  #deliver({ agent, conversation }: Scene): void {
    if (!this.#guarded.has(agent)) return
    const due = parkedReports(conversation).filter(({ start }) => conversation.projector.shows(start.seq))
    for (const [index, { start, message }] of due.entries()) {
      this.#due = message
      agent.send(toInbox(message), 'next-step', index === due.length - 1)
      this.#due = undefined
      const overtaken = start.kind === 'schedule' && due.slice(index + 1).some((later) => later.start === start)
      if (overtaken) agent.inbox.remove(toInbox(message).id)
    }
  }
}
