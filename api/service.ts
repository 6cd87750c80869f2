import { randomUUID } from 'node:crypto'
import type { Host } from '../dsh/host.ts'
import { type Conversation, LiveConversation } from '../dsh/sessions/conversation.ts'
import { UnwritableLog } from '../dsh/sessions/errors.ts'
import type { Writer } from '../dsh/sessions/writer.ts'
import {
  type Budget,
  outlineOf,
  type Proposal,
  previewOf,
  propose,
  type QueuedPrompt,
  requestOf,
  stateOf,
} from '../projection/index.ts'
import type { Settings } from './config.ts'
import type { Author, Language, State } from './contract.ts'
import type { Diagnostics } from './diagnostics.ts'
import { UserLanguage } from './language.ts'
import type { Companion, Done, Request } from './request.ts'
import { Refusal, refuse, sentenceOf } from './sentences/index.ts'

/** The one place where operations are validated and performed. Every front end calls it. */
export class Service {
  readonly host: Host
  readonly settings: Settings
  readonly diagnostics: Diagnostics
  readonly language: UserLanguage
  readonly #companions: Companion[] = []
  readonly #queues = new Map<string, Promise<unknown>>()

  constructor(host: Host, settings: Settings, diagnostics: Diagnostics) {
    this.host = host
    this.settings = settings
    this.diagnostics = diagnostics
    this.language = new UserLanguage(host)
  }

  get companions(): readonly Companion[] {
    return this.#companions
  }

  /** Before the front ends are made. */
  accompany(companion: Companion): void {
    this.#companions.push(companion)
  }

  async read(sessionId: string): Promise<Conversation | Refusal> {
    const conversation = await this.host.read(sessionId)
    if (!conversation) return refuse('unknown-session', sessionId)
    this.diagnostics.skipped(sessionId, conversation.projector.state.records.skipped)
    return conversation
  }

  /** Why a session takes no operations at all, if it takes none. */
  readOnly(conversation: Conversation): Refusal | undefined {
    const missing = this.host.missing(conversation)
    if (missing.length > 0) return refuse('unsupported-host', missing.join(', '))
    const { skipped } = conversation.projector.state.records
    if (skipped.some(({ reason }) => reason === 'newer-version')) return refuse('newer-record')
    return conversation.isSubagent ? refuse('subagent') : undefined
  }

  async state(conversation: Conversation, language: Language, lean: boolean): Promise<State> {
    const added = await Promise.all(this.#companions.map((companion) => companion.state?.(conversation, language)))
    const refusal = this.readOnly(conversation)
    const readOnly = refusal ? sentenceOf(refusal, language) : null
    const { projector } = conversation
    const { pricer } = this.host
    const folded = projector.remembered(lean ? 'lean state' : 'state', (composition) => ({
      ...stateOf(composition, lean),
      outline:
        lean && projector.inUse ? outlineOf(composition, pricer.of, () => pricer.request(conversation)) : undefined,
    }))
    return Object.assign({ ...folded, readOnly }, ...added)
  }

  budgetOf(conversation: Conversation, author: Author = 'user', queued: QueuedPrompt[] = []): Budget {
    const { pricer } = this.host
    const { config, contextWindow } = conversation.envelope()
    return {
      author,
      queued,
      placeholder: this.settings.current().placeholder,
      price: pricer.counted,
      newId: randomUUID,
      route: config,
      window: contextWindow,
      overhead() {
        const { system, tools } = pricer.overhead(conversation)
        return system + tools
      },
    }
  }

  /** Resolves once the operation is on disk. A refused one changes nothing. */
  perform(request: Request): Promise<Done | Refusal> {
    const run = (): Promise<Done | Refusal> =>
      this.#perform(request).catch((error) => {
        if (error instanceof UnwritableLog) return refuse('log-unwritable', error.message)
        throw error
      })
    if (request.dryRun || !requestOf(request.intent.op).waits) return run()
    const { sessionId } = request
    const queued = (this.#queues.get(sessionId) ?? Promise.resolve()).then(run, run).finally(() => {
      if (this.#queues.get(sessionId) === queued) this.#queues.delete(sessionId)
    })
    this.#queues.set(sessionId, queued)
    return queued
  }

  async #perform(asked: Request): Promise<Done | Refusal> {
    let request = asked
    for (const companion of this.#companions) {
      const vetted = (await companion.vet?.(request)) ?? request
      if (vetted instanceof Refusal) return vetted
      request = vetted
    }
    const found = await this.read(request.sessionId)
    if (found instanceof Refusal) return found
    // Loading a session appends to its log, so what can be answered without is answered before that.
    if (request.dryRun || !(found instanceof LiveConversation)) {
      const foreseen = this.#check(found, request, [])
      if (foreseen instanceof Refusal) return foreseen
      if (request.dryRun) return this.#preview(found, foreseen, request)
      const escort = this.#escortOf(found, foreseen, request)
      if (escort instanceof Refusal) return escort
      if (!foreseen.change && !escort) return outcome(found, foreseen)
    }
    this.host.assertWritable(found)
    const writer = await this.host.open(request.sessionId)
    if (!writer) return this.readOnly(found) ?? refuse('unsupported-host', 'a way to load a session')
    const proposal = this.#check(writer.conversation, request, writer.queued())
    if (proposal instanceof Refusal) return proposal
    const escort = this.#escortOf(writer.conversation, proposal, request)
    if (escort instanceof Refusal) return escort
    const needsQuiet = proposal.change?.move || escort
    return needsQuiet ? this.#moveHead(writer, request, proposal) : this.#write(writer, proposal, request)
  }

  /** The turn is stopped first, so that a half reply or an aborted tool result stays on its own branch. */
  async #moveHead(writer: Writer, request: Request, { operation }: Proposal): Promise<Done | Refusal> {
    const { conversation } = writer
    const recordCount = (): number => conversation.projector.state.records.applied.length
    const before = recordCount()
    const undone = operation?.op === 'undo' ? operation.of : undefined
    const intent = undone ? { ...request.intent, operationId: undone } : request.intent
    const done = await writer.whileIdle(async () => {
      const ifRevision = recordCount() === before ? undefined : request.ifRevision
      await Promise.all(this.#companions.map((companion) => companion.settled?.(request.sessionId)))
      // Stopping an attempt that has no text yet takes it back, and raises the revision.
      const { steps } = conversation.projector.state.undo
      if (undone && !steps.some((step) => step.of.id === undone)) return outcome(conversation, { operation })
      return this.#writeEscorted(writer, { ...request, intent, ifRevision })
    })
    return done ?? refuse('compacting')
  }

  async #writeEscorted(writer: Writer, request: Request): Promise<Done | Refusal> {
    const { conversation } = writer
    const proposal = this.#check(conversation, request, writer.queued())
    if (proposal instanceof Refusal) return proposal
    const companion = this.#escortOf(conversation, proposal, request)
    if (companion instanceof Refusal) return companion
    if (!companion?.escort) return this.#write(writer, proposal, request)
    const ifRevision = conversation.projector.state.revision
    return companion.escort(writer, proposal, request, async (files, instead) => {
      // The escort took its time: an edit may have come between, or a prompt for the queue.
      const fresh = this.#check(conversation, { ...request, ifRevision }, writer.queued())
      if (fresh instanceof Refusal) return fresh
      return this.#write(writer, instead ? { ...fresh, operation: instead, change: {} } : fresh, request, files)
    })
  }

  #escortOf(conversation: Conversation, proposal: Proposal, request: Request): Companion | Refusal | undefined {
    for (const companion of this.#companions) {
      const answer = companion.escorts?.(conversation, proposal, request)
      if (answer) return answer instanceof Refusal ? answer : companion
    }
    return undefined
  }

  #check(conversation: Conversation, request: Request, queued: QueuedPrompt[]): Proposal | Refusal {
    const { projector } = conversation
    const { revision, surface } = projector.state
    const { ifRevision = revision, intent, author } = request
    const readOnly = this.readOnly(conversation)
    if (readOnly) return readOnly
    if (ifRevision !== revision) return refuse('stale-revision', ifRevision, revision)
    if (surface.compaction) return refuse('compacting')
    return propose(projector, intent, this.budgetOf(conversation, author, queued))
  }

  async #preview(conversation: Conversation, proposal: Proposal, request: Request): Promise<Done> {
    const { projector } = conversation
    const needsQuiet = proposal.change?.move ?? this.#escortOf(conversation, proposal, request)
    const stopsTurn = needsQuiet !== undefined && this.host.isRunning(request.sessionId)
    const own = { ...previewOf(projector, proposal, this.budgetOf(conversation)), stopsTurn }
    const done = outcome(conversation, proposal)
    const added = await Promise.all(
      this.#companions.map((companion) => companion.preview?.(conversation, proposal, request)),
    )
    return { ...done, told: { preview: Object.assign(own, ...added) } }
  }

  async #write(writer: Writer, proposal: Proposal, request: Request, files?: string): Promise<Done> {
    const { conversation } = writer
    const { operation, change } = proposal
    if (!operation || !change) return outcome(conversation, proposal)
    const before = conversation.projector.view.head
    const stored = writer.write({ operation, author: request.author, files })
    const done: Done = { ...outcome(conversation, proposal), before, record: await stored }
    try {
      for (const companion of this.#companions)
        done.told = { ...done.told, ...(await companion.after?.(writer, done, request)) }
    } finally {
      if (change.attempt) writer.wake()
    }
    return done
  }
}

function outcome(conversation: Conversation, { operation }: Pick<Proposal, 'operation'>): Done {
  const { revision, messages, timeline } = conversation.projector.state
  const target = operation && 'target' in operation ? messages.byId(operation.target ?? '') : undefined
  return { conversation, revision, operation, target, before: timeline.head }
}
