import type { IncomingMessage } from 'node:http'
import type { ImageAttachmentRef } from '@deepseek-ai/dsh-attachment'
import type { Attachment } from '../projection/message.ts'
import { homePath, loginVerdict, optional, resumeAgent } from './compat.ts'
import type { Conversation } from './conversation.ts'
import { Conversations } from './conversations.ts'
import { followForks } from './forks.ts'
import { Hooks } from './hooks.ts'
import { Outlets } from './outlets.ts'
import { correctPressure, Pricer } from './pressure.ts'
import { projectReferences } from './references.ts'
import { pushSignal } from './signal.ts'
import type { Context, SessionId } from './types.ts'
import { dropNotices, Writer } from './writer.ts'

/** DSH, as the rest of the plugin sees it. All that this sets up ends with the plugin's context. */
export class Host {
  readonly hooks: Hooks = new Hooks()
  readonly pricer: Pricer = new Pricer()
  readonly outlets: Outlets
  readonly #ctx: Context
  readonly #conversations: Conversations

  constructor(ctx: Context) {
    this.#ctx = ctx
    this.outlets = new Outlets(ctx, this.hooks)
    this.hooks.require('sessions', ctx.sessions, 'flush')
    this.#conversations = new Conversations(ctx, this.hooks)
    followForks(ctx, this.#conversations)
    correctPressure(ctx, this.#conversations, this.pricer, this.hooks)
    projectReferences(ctx, this.#conversations, this.hooks)
    pushSignal(ctx, this.hooks)
    ctx.on(
      'agent/session-start',
      ({ agent }) => {
        const drivable = this.hooks.require('agent', agent, 'cancel', 'whenIdle', 'runMaintenance', 'followup')
        if (drivable && this.hooks.require('agent.inbox', agent.inbox ?? {}, 'append', 'remove')) dropNotices(agent)
      },
      { global: true },
    )
  }

  /** Reads a session without loading it. Undefined when there is none. */
  read(id: string): Promise<Conversation | undefined> {
    return this.#conversations.read(id)
  }

  /** Loads a session if it is not loaded. Undefined when this host cannot. */
  async open(id: string): Promise<Writer | undefined> {
    const agent = this.#ctx.get('agents')?.get(id as SessionId) ?? (await resumeAgent(this.#ctx, id))
    const conversation = agent && this.#conversations.of(agent.session)
    return conversation && new Writer(this.#ctx, agent, conversation)
  }

  async readImage(attachment: Attachment): Promise<Uint8Array | undefined> {
    const stored = await this.#ctx.get('attachments')?.readImage(attachment as ImageAttachmentRef)
    return stored?.data
  }

  login(request: IncomingMessage): Promise<200 | 401 | 403 | undefined> {
    return loginVerdict(this.#ctx, request)
  }

  trustedHosts(): readonly string[] {
    return optional(this.#ctx, 'webRuntime')?.trustedHosts ?? []
  }

  /** The language chosen in DSH's settings. Without a choice, each browser follows its own. */
  locale(): string | undefined {
    return optional(this.#ctx, 'settings')?.get?.('locale')?.preference
  }

  /** The plugin's folder in the DSH home. */
  folder(): string {
    return homePath(this.#ctx, 'retcon')
  }

  warn(message: string): void {
    this.#ctx.logger.warn(message)
  }
}
