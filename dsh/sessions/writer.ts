import { randomUUID } from 'node:crypto'
import { setTimeout as delay } from 'node:timers/promises'
import { type Authored, blocksOf, type QueuedPrompt, textBlock, textOf } from '../../projection/index.ts'
import { listen } from '../services.ts'
import { NOTICE_SOURCE } from '../sources.ts'
import { type Agent, type Context, fromDsh, toDsh, type UserMessage } from '../types.ts'
import { appendRecord } from './append.ts'
import type { LiveConversation } from './conversation.ts'
import { UnwritableLog } from './errors.ts'
import { dropNoticesOf, waiting } from './inbox.ts'

/** Only a host without the plugin sends this to a model. */
const NOTICE = 'The user asked for another answer to their last message.'
const STEP_WAIT_MS = 2000

const isPrompt = (message: UserMessage): boolean => message.source.kind === 'user'

/** Writes to one live session, and drives its agent. */
export class Writer {
  #woken = false

  constructor(
    private readonly ctx: Context,
    readonly agent: Agent,
    readonly conversation: LiveConversation,
  ) {}

  get logLength(): number {
    return this.conversation.session.seq
  }

  queued(): QueuedPrompt[] {
    return waiting(this.agent)
      .filter(isPrompt)
      .map(fromDsh)
      .map((message) => ({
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
    const taken = 'queued' in record.operation ? this.#take(waiting(agent).filter(isPrompt)) : []
    try {
      await this.ctx.sessions.flush(conversation.session)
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
    this.#woken = true
    dropNoticesOf(agent, NOTICE_SOURCE.kind)
    const queue = this.#take([...agent.inbox.nextStep.filter(isPrompt), ...agent.inbox.nextTurn])
    agent.followup(toDsh({ id: randomUUID(), role: 'user', content: [textBlock(NOTICE)], source: NOTICE_SOURCE }))
    for (const message of queue) agent.inbox.append('next-turn', message)
  }

  /**
   * Stops a running turn, and lets no other start until the answer is disposed of. Undefined when a compaction is under
   * way, which is never cut short, or a turn that may not be stopped.
   */
  async quiet({ stopsTurn = true } = {}): Promise<AsyncDisposable | undefined> {
    const { agent } = this
    for (;;) {
      if (agent.status === 'running' && !stopsTurn) return undefined
      if (agent.status === 'running') await this.#reachStep()
      if (this.conversation.projector.state.surface.compaction) return undefined
      if (agent.status === 'running') agent.cancel({ kind: 'user' }, { keepInbox: true })
      await agent.whenIdle()
      if (agent.status !== 'idle') continue
      return this.#hold()
    }
  }

  /** DSH would forget a Stop that comes while no turn runs, so it is passed on to the attempt that was about to start. */
  #hold(): AsyncDisposable {
    const { agent } = this
    const { promise, resolve } = Promise.withResolvers<void>()
    const held = agent.runMaintenance((signal) => promise.then(() => signal.aborted))
    return {
      [Symbol.asyncDispose]: async () => {
        resolve()
        if ((await held) && this.#woken) agent.cancel({ kind: 'user' }, { keepInbox: true })
      },
    }
  }

  /** Between steps the agent holds prompts that it has taken from the inbox and not yet logged. A stop loses those. */
  async #reachStep(): Promise<void> {
    const { conversation } = this
    const reached = (): boolean => {
      const { surface, turns } = conversation.projector.state
      // DSH starts the step, waits for the model's route, and only then logs the prompts.
      return surface.compaction !== undefined || (turns.stepStart !== undefined && turns.hasSpoken)
    }
    if (reached()) return
    const { promise, resolve } = Promise.withResolvers<void>()
    const stopListening = listen(this.ctx, 'session/event', () => reached() && resolve())
    await Promise.race([promise, this.agent.whenIdle(), delay(STEP_WAIT_MS, undefined, { ref: false })])
    stopListening()
  }

  #take(messages: UserMessage[]): UserMessage[] {
    for (const { id } of messages) this.agent.inbox.remove(id)
    return messages
  }
}
