import { randomUUID } from 'node:crypto'
import { setTimeout as delay } from 'node:timers/promises'
import { blocksOf, type Message, textOf } from '../projection/message.ts'
import type { Authored, QueuedPrompt } from '../projection/record.ts'
import { appendRecord } from './append.ts'
import { isFromPlugin, noticeSource, PLUGIN } from './compat/index.ts'
import type { LiveConversation } from './conversation.ts'
import type { Agent, Context, UserMessage } from './types.ts'

/** Only a host without the plugin sends this to a model. */
const NOTICE = 'The user asked for another answer to their last message.'
const STEP_WAIT_MS = 2000

const isPrompt = (message: UserMessage): boolean => message.source.kind === 'user'
const inboxOf = ({ inbox }: Agent): UserMessage[] => [...inbox.nextStep, ...inbox.nextTurn]

/** A crash can leave the notice of a regenerate in the inbox, after the fold has given that regenerate up. */
export function dropNotices(agent: Agent): void {
  for (const message of inboxOf(agent)) {
    if (isFromPlugin(message.source as Message['source'], PLUGIN)) agent.inbox.remove(message.id)
  }
}

/** Writes to one live session, and drives its agent. */
export class Writer {
  readonly conversation: LiveConversation
  readonly #ctx: Context
  readonly #agent: Agent

  constructor(ctx: Context, agent: Agent, conversation: LiveConversation) {
    this.conversation = conversation
    this.#ctx = ctx
    this.#agent = agent
  }

  /** The prompts that wait in the inbox. */
  queued(): QueuedPrompt[] {
    return (inboxOf(this.#agent).filter(isPrompt) as unknown as Message[]).map((message) => ({
      text: textOf(message),
      images: blocksOf(message, 'image').map(({ attachment }) => ({ ...attachment })),
    }))
  }

  /** Appends in this tick, with all that the operation asks of the inbox. Resolves to the seq once it is on disk. */
  async write(record: Authored): Promise<number> {
    const seq = appendRecord(this.conversation, record)
    if (record.operation.op === 'mark') this.#take(inboxOf(this.#agent).filter(isPrompt))
    if (record.operation.op === 'regenerate') this.#wake()
    await this.#ctx.sessions.flush(this.conversation.session)
    return seq
  }

  /**
   * Stops a running turn and runs `job` while no other can start. Undefined when a compaction is under way, which
   * is never cut short.
   */
  async whileIdle<T>(job: () => Promise<T>): Promise<T | undefined> {
    const agent = this.#agent
    for (;;) {
      if (agent.status === 'running') await this.#reachStep()
      if (this.conversation.projector.transcript.compaction) return undefined
      if (agent.status === 'running') agent.cancel({ kind: 'user' }, { keepInbox: true })
      await agent.whenIdle()
      if (agent.status === 'idle') return agent.runMaintenance(job)
    }
  }

  /** Between steps the agent holds prompts that it has taken from the inbox and not yet logged. A stop loses those. */
  async #reachStep(): Promise<void> {
    const { conversation } = this
    const reached = (): boolean => {
      const { stepStart, compaction, items, turn } = conversation.projector.transcript
      // Newer hosts start the step, wait for the model's route, and only then log the prompts.
      return compaction !== undefined || (stepStart !== undefined && items.at(-1)?.turn === turn)
    }
    if (reached()) return
    const { promise, resolve } = Promise.withResolvers<void>()
    const stopListening = this.#ctx.on('session/event', () => reached() && resolve(), { global: true })
    await Promise.race([promise, this.#agent.whenIdle(), delay(STEP_WAIT_MS, undefined, { ref: false })])
    stopListening()
  }

  #take(messages: UserMessage[]): UserMessage[] {
    for (const { id } of messages) this.#agent.inbox.remove(id)
    return messages
  }

  /** A turn without a first message calls no model, so a notice starts it. `followup` appends, so the queue steps back. */
  #wake(): void {
    const agent = this.#agent
    dropNotices(agent)
    const waiting = this.#take([...agent.inbox.nextStep.filter(isPrompt), ...agent.inbox.nextTurn])
    const source = noticeSource(this.conversation.header, 'Regenerate')
    const notice = { id: randomUUID(), role: 'user', content: [{ type: 'text', text: NOTICE }], source }
    agent.followup(notice as unknown as UserMessage)
    for (const message of waiting) agent.inbox.append('next-turn', message)
  }
}
