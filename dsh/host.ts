import { readFileSync, realpathSync } from 'node:fs'
import type { IncomingMessage } from 'node:http'
import { findPackageJSON } from 'node:module'
import type { ImageAttachmentRef } from '@deepseek-ai/dsh-attachment'
import type { Attachment } from '../projection/message.ts'
import { homePath, type Login, loginCheck, loginOf, optional, resumerOf } from './compat/index.ts'
import type { Conversation } from './conversation.ts'
import { Conversations } from './conversations.ts'
import { followForks } from './forks.ts'
import { Hooks } from './hooks.ts'
import { Outlets } from './outlets.ts'
import { correctPressure, Pricer } from './pressure.ts'
import { projectReferences } from './references.ts'
import { pushSignal } from './signal.ts'
import type { Agent, Context, SessionId } from './types.ts'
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
    this.#conversations = new Conversations(ctx, this.hooks)
    followForks(ctx, this.#conversations, this.hooks)
    correctPressure(ctx, this.#conversations, this.pricer, this.hooks)
    projectReferences(ctx, this.#conversations, this.hooks)
    pushSignal(ctx, this.hooks)
    ctx.on(
      'agent/created',
      ({ agent }) => {
        if (this.#canDrive(agent)) dropNotices(agent)
      },
      { global: true },
    )
    this.hooks.watch(() => {
      const [agent] = ctx.get('agents')?.list() ?? []
      if (agent) this.#canDrive(agent)
      this.hooks.note('a way to load a session', resumerOf(ctx) !== undefined)
      this.hooks.note('attachments.readImage', typeof ctx.get('attachments')?.readImage === 'function')
    })
  }

  /** What DSH lacks for changes to this conversation to hold. */
  missing(conversation: Conversation): string[] {
    return [...this.hooks.missingVital(), ...conversation.unreadable()]
  }

  /** Reads a session without loading it. Undefined when there is none. */
  read(id: string): Promise<Conversation | undefined> {
    return this.#conversations.read(id)
  }

  /** Loads a session if it is not loaded. Undefined when this host cannot. */
  async open(id: string): Promise<Writer | undefined> {
    const agent = this.#ctx.get('agents')?.get(id as SessionId) ?? (await resumerOf(this.#ctx)?.(id))
    if (!agent || !this.#canDrive(agent)) return undefined
    const conversation = this.#conversations.of(agent.session)
    return conversation && new Writer(this.#ctx, agent, conversation)
  }

  async readImage(attachment: Attachment): Promise<Uint8Array | undefined> {
    const stored = await this.#ctx.get('attachments')?.readImage(attachment as ImageAttachmentRef)
    return stored?.data
  }

  login(request: IncomingMessage): Promise<Login> {
    return loginOf(this.#ctx, request)
  }

  loginCheck(): ReturnType<typeof loginCheck> {
    return loginCheck(this.#ctx)
  }

  trustedHosts(): readonly string[] {
    return optional(this.#ctx, 'connection')?.trustedHosts ?? []
  }

  /** The language chosen in DSH's settings. Without a choice, each browser follows its own. */
  locale(): string | undefined {
    return optional(this.#ctx, 'settings')?.get?.('locale')?.preference
  }

  /** The plugin's folder in the DSH home. */
  folder(): string {
    return homePath(this.#ctx, 'retcon')
  }

  /** For bug reports only. DSH does not tell its plugins, so this reads the package that the process runs. */
  version(): string | undefined {
    try {
      const manifest = findPackageJSON('@deepseek-ai/dsh', realpathSync(process.argv[1] ?? ''))
      return JSON.parse(readFileSync(manifest ?? '', 'utf8')).version
    } catch {
      return undefined
    }
  }

  #canDrive(agent: Agent): boolean {
    const { inbox } = agent
    return [
      this.hooks.require('agent', agent, 'cancel', 'whenIdle', 'runMaintenance', 'followup'),
      this.hooks.require('agent.inbox', inbox ?? {}, 'append', 'remove'),
      this.hooks.note('agent.inbox.nextTurn', Array.isArray(inbox?.nextTurn), true),
      this.hooks.note('agent.inbox.nextStep', Array.isArray(inbox?.nextStep), true),
    ].every(Boolean)
  }
}
