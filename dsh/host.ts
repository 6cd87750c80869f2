import { closeSync, openSync } from 'node:fs'
import type { IncomingMessage } from 'node:http'
import type { FileAttachmentRef, ImageAttachmentRef } from '@deepseek-ai/dsh-attachment'
import type { Attachment, BlockOf, Message } from '../projection/index.ts'
import { About } from './about.ts'
import { Follower } from './follow/follower.ts'
import { bypasses, type Explain, gateRequests, mayHaveRecords, type Obstacle } from './gate.ts'
import { Hooks } from './hooks.ts'
import { type Login, loginOf } from './login.ts'
import { routeAttempts } from './models/attempt.ts'
import { Models } from './models/models.ts'
import { fitToProviders } from './models/providers.ts'
import { Patches } from './patches.ts'
import { PreStep } from './pre-step.ts'
import { offloadCoveredImages } from './readers/images.ts'
import { correctPressure } from './readers/pressure.ts'
import { Pricer } from './readers/pricer.ts'
import { projectQueries } from './readers/queries.ts'
import { projectReviews } from './readers/review.ts'
import { withholdLogs } from './readers/uploads.ts'
import { followWorkTexts } from './readers/work-texts.ts'
import { FrontEnds } from './registry/front-ends.ts'
import { agentOf, listen } from './services.ts'
import type { Conversation } from './sessions/conversation.ts'
import { Conversations } from './sessions/conversations.ts'
import { copySession } from './sessions/copy.ts'
import { UnwritableLog } from './sessions/errors.ts'
import { Forks } from './sessions/forks.ts'
import { dropNoticesOf } from './sessions/inbox.ts'
import { pushSignal } from './sessions/signal.ts'
import { Writer } from './sessions/writer.ts'
import { NOTICE_SOURCE } from './sources.ts'
import type { Agent, Context, Session } from './types.ts'

const lacking = (missing: string[]): Obstacle | undefined =>
  missing.length > 0 ? { code: 'unsupported-host', detail: missing.join(', ') } : undefined

/** DSH, as the rest of the plugin sees it. All that this sets up ends with the plugin's context. */
export class Host {
  readonly hooks: Hooks = new Hooks()
  readonly pricer: Pricer = new Pricer()
  readonly about: About
  readonly models: Models
  readonly patches: Patches
  readonly preStep: PreStep
  readonly frontEnds: FrontEnds
  readonly conversations: Conversations
  readonly follower: Follower
  readonly #forks: Forks

  constructor(private readonly ctx: Context) {
    this.about = new About(ctx)
    this.models = new Models(ctx)
    this.patches = new Patches(ctx, this.hooks)
    this.preStep = new PreStep(ctx)
    this.frontEnds = new FrontEnds(ctx, this.hooks, this.patches)
    this.conversations = new Conversations(ctx, this.hooks, this.patches)
    this.#forks = new Forks(ctx, this)
    this.follower = new Follower(ctx, this)
    correctPressure(ctx, this, this.pricer)
    offloadCoveredImages(ctx, this.conversations)
    projectQueries(ctx, this)
    projectReviews(ctx, this)
    followWorkTexts(ctx, this)
    withholdLogs(ctx, this)
    routeAttempts(ctx, this)
    fitToProviders(ctx, this)
    pushSignal(ctx, this.hooks)
    // A crash can leave the notice of an attempt in the inbox, after the fold has given that attempt up.
    listen(ctx, 'agent/created', ({ agent }) => {
      if (this.#canDrive(agent)) dropNoticesOf(agent, NOTICE_SOURCE.kind)
    })
    this.hooks.watch(() => {
      const [agent] = ctx.get('agents')?.list() ?? []
      if (agent) this.#canDrive(agent)
      this.hooks.note('a way to load a session', ctx.get('sessionController') !== undefined)
      this.hooks.note('connection.admit', typeof ctx.get('connection')?.admit === 'function')
      this.hooks.note('attachments.readImage', typeof ctx.get('attachments')?.readImage === 'function')
    })
  }

  /** Why a change to this conversation would not hold, if it would not. */
  obstacleIn(conversation: Conversation): Obstacle | undefined {
    return lacking([...this.hooks.missingVital(), ...conversation.unreadable()]) ?? this.#unapplied(conversation)
  }

  /** From now on, refuses each request that could hold what was changed or removed. */
  failClosed(explain: Explain): void {
    gateRequests(this.ctx, (session, { messages }) => {
      const obstacle = this.#obstacleTo(session, messages as Message[])
      return obstacle && explain(obstacle)
    })
  }

  isRunning(id: string): boolean {
    return agentOf(this.ctx, id)?.status === 'running'
  }

  /** Whether the caller runs as part of a session's running turn, as a tool of its agent or of a subagent does. */
  isWithinTurn(id: string): boolean {
    const agents = this.ctx.get('agents')
    let header = agents?.currentInitiator?.()?.session.header
    while (header?.origin === 'subagent' && header.id !== id)
      header = header.parentSession && agents?.get(header.parentSession)?.session.header
    return header?.id === id && this.isRunning(id)
  }

  /** Calls the listener whenever the agent of a session with operations has no more turns to run. */
  onIdle(listener: (conversation: Conversation) => void): void {
    listen(this.ctx, 'agent/status', ({ agent, status }) => {
      const conversation = status === 'idle' && this.conversations.changed(agent.session)
      if (conversation) listener(conversation)
    })
  }

  /** DSH starts no turn in an archived session, and gives no error. */
  isArchived(id: string): boolean {
    return this.ctx.get('workspaceRegistry')?.archivedSessionIds.includes(id) ?? false
  }

  /** Throws where the log's file takes no write, so that nothing is appended which DSH would store later. */
  assertWritable({ header }: Conversation): void {
    const path = this.ctx.get('sessionPersistence')?.locate?.(header)?.path
    try {
      if (path) closeSync(openSync(path, 'r+'))
    } catch (cause) {
      // DSH makes the file with the first write, also that of a log which it has to migrate.
      if ((cause as NodeJS.ErrnoException).code !== 'ENOENT') throw new UnwritableLog(cause)
    }
  }

  /** Loads a session if it is not loaded. Undefined when this host cannot. */
  async open(id: string): Promise<Writer | undefined> {
    const agent = agentOf(this.ctx, id) ?? (await this.conversations.load(id))
    if (!agent || !this.#canDrive(agent)) return undefined
    await this.#forks.settled(agent.session)
    const conversation = this.conversations.of(agent.session)
    return conversation && new Writer(this.ctx, agent, conversation)
  }

  /** Undefined when this host cannot make sessions. */
  copy(conversation: Conversation): Promise<string | undefined> {
    return copySession(this.ctx, this.conversations, conversation)
  }

  async readImage(attachment: Attachment): Promise<Uint8Array | undefined> {
    const stored = await this.ctx.get('attachments')?.readImage(attachment as ImageAttachmentRef)
    return stored?.data
  }

  async *readAttachment({ type, attachment }: BlockOf<'image' | 'file'>): AsyncGenerator<Uint8Array, void> {
    const store = this.ctx.get('attachments')
    if (type === 'file' && store) return yield* store.readFileStream(attachment as FileAttachmentRef)
    const image = type === 'image' && (await this.readImage(attachment))
    if (!image) throw new Error('This DSH has no store for such an attachment.')
    yield image
  }

  login(request: IncomingMessage): Promise<Login> {
    return loginOf(this.ctx, request)
  }

  trustedHosts(): readonly string[] {
    return this.ctx.get('connection')?.trustedHosts ?? []
  }

  #obstacleTo(session: Session, messages: readonly Message[]): Obstacle | undefined {
    const conversation = this.conversations.of(session)
    if (!conversation) return mayHaveRecords(session) ? lacking(['a session that can be wrapped']) : undefined
    const missing = conversation.hasRecords ? this.hooks.missingVital() : []
    const obstacle = lacking(missing) ?? this.#unapplied(conversation)
    return obstacle ?? (bypasses(conversation, messages) ? { code: 'bypassed', detail: '' } : undefined)
  }

  #unapplied(conversation: Conversation): Obstacle | undefined {
    if (conversation.hasNewerRecord) return { code: 'newer-record', detail: '' }
    const detail = this.#forks.failureOf(conversation)
    return detail === undefined ? undefined : { code: 'fork-incomplete', detail }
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
