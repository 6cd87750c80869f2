import { randomUUID } from 'node:crypto'
import { setTimeout as delay } from 'node:timers/promises'
import { type Authored, blocksOf, type Message, type QueuedPrompt, textOf } from '../../projection/index.ts'
import { isFromPlugin, noticeSource, PLUGIN } from '../compat/index.ts'
import type { Agent, Context, UserMessage } from '../types.ts'
import { appendRecord } from './append.ts'
import type { LiveConversation } from './conversation.ts'

/** Only a host without the plugin sends this to a model. */
const NOTICE = 'The user asked for another answer to their last message.'
const STEP_WAIT_MS = 2000

const isPrompt = (message: UserMessage): boolean => message.source.kind === 'user'
const inboxOf = ({ inbox }: Agent): UserMessage[] => [...inbox.nextStep, ...inbox.nextTurn]

/** A crash can leave the notice of an attempt in the inbox, after the fold has given that attempt up. */
export function dropNotices(agent: Agent): void {
  for (const message of inboxOf(agent)) {
    if (isFromPlugin(message.source as Message['source'], PLUGIN)) agent.inbox.remove(message.id)
  }
}

export class UnwritableLog extends Error {
  constructor(cause: unknown) {
    const { code, message } = cause as NodeJS.ErrnoException
    // The system's words without the path that follows them.
    super(code ? message.replace(/, \w+( '.*)?$/, '') : message, { cause })
  }
}

/** Writes to one live session, and drives its agent. */
export class Writer {
  readonly conversation: LiveConversation
  readonly agent: Agent
  readonly #ctx: Context

  constructor(ctx: Context, agent: Agent, conversation: LiveConversation) {
    this.conversation = conversation
    this.#ctx = ctx
    this.agent = agent
  }

  /** The prompts that wait in the inbox. */
  queued(): QueuedPrompt[] {
    return (inboxOf(this.agent).filter(isPrompt) as unknown as Message[]).map((message) => ({
      text: textOf(message),
      images: blocksOf(message, 'image').map(({ attachment }) => ({ ...attachment })),
      ...(blocksOf(message, 'file').length > 0 && {
        attachments: message.content.filter((block) => block.type === 'image' || block.type === 'file'),
      }),
    }))
  }

  /**
   * Appends in this tick, and takes from the inbox the prompts that the record holds. Resolves once it is on disk. When
   * it cannot be stored, it is void by the time this throws.
   */
  async write(record: Authored): Promise<{ id: string; seq: number }> {
    const { conversation, agent } = this
    const appended = appendRecord(conversation, record)
    const taken = 'queued' in record.operation ? this.#take(inboxOf(agent).filter(isPrompt)) : []
    try {
      await this.#ctx.sessions.flush(conversation.session)
      return appended
    } catch (cause) {
      appendRecord(conversation, { operation: { op: 'void', of: appended.id }, author: record.author })
      for (const message of taken) agent.inbox.append('next-turn', message)
      throw new UnwritableLog(cause)
    }
  }

  /**
   * Starts the turn of the attempt that was just written. A turn without a first message calls no model, so a notice
   * starts it. `followup` appends, so the queue steps back.
   */
  wake(): void {
    const { agent } = this
    dropNotices(agent)
    const waiting = this.#take([...agent.inbox.nextStep.filter(isPrompt), ...agent.inbox.nextTurn])
    const source = noticeSource(this.conversation.header, 'Regenerate')
    const notice = { id: randomUUID(), role: 'user', content: [{ type: 'text', text: NOTICE }], source }
    agent.followup(notice as unknown as UserMessage)
    for (const message of waiting) agent.inbox.append('next-turn', message)
  }

  /**
   * Stops a running turn and runs `job` while no other can start. Undefined when a compaction is under way, which
   * is never cut short.
   */
  async whileIdle<T>(job: () => Promise<T>): Promise<T | undefined> {
    const { agent } = this
    for (;;) {
      if (agent.status === 'running') await this.#reachStep()
      if (this.conversation.projector.state.surface.compaction) return undefined
      if (agent.status === 'running') agent.cancel({ kind: 'user' }, { keepInbox: true })
      await agent.whenIdle()
      if (agent.status === 'idle') return agent.runMaintenance(job)
    }
  }

  /** Between steps the agent holds prompts that it has taken from the inbox and not yet logged. A stop loses those. */
  async #reachStep(): Promise<void> {
    const { conversation } = this
    const reached = (): boolean => {
      const { surface, turns } = conversation.projector.state
      // Newer hosts start the step, wait for the model's route, and only then log the prompts.
      return surface.compaction !== undefined || (turns.stepStart !== undefined && turns.hasSpoken)
    }
    if (reached()) return
    const { promise, resolve } = Promise.withResolvers<void>()
    const stopListening = this.#ctx.on('session/event', () => reached() && resolve(), { global: true })
    await Promise.race([promise, this.agent.whenIdle(), delay(STEP_WAIT_MS, undefined, { ref: false })])
    stopListening()
  }

  #take(messages: UserMessage[]): UserMessage[] {
    for (const { id } of messages) this.agent.inbox.remove(id)
    return messages
  }
}
