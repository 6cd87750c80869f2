import type { Conversation } from '../dsh/conversation.ts'
import type { Host } from '../dsh/host.ts'
import type { Writer } from '../dsh/writer.ts'
import { changeOf } from '../projection/change.ts'
import type { Item } from '../projection/item.ts'
import type { Author, Operation, QueuedPrompt } from '../projection/record.ts'
import type { Settings } from './config.ts'
import type { Diagnostics } from './diagnostics.ts'
import { budgetOf, expansionRefusal } from './expansion.ts'
import type { Intent, IntentName } from './input.ts'
import { plan } from './plan.ts'
import { Refusal, refuse } from './refusal.ts'

export interface Request {
  sessionId: string
  intent: Intent
  author: Author
  ifRevision?: number | undefined
}

export interface Done {
  conversation: Conversation
  revision: number
  /** Absent when the conversation already was as asked. */
  record?: { seq: number; operation: Operation; target: Item | undefined }
}

/** These may stop a turn and wait for it. The rest never wait, since a tool of that very turn may be their caller. */
const WAITING: readonly IntentName[] = ['mark', 'cancel', 'regenerate', 'select', 'undo', 'redo']

/** The one place where operations are validated and performed. Every front end calls it. */
export class Service {
  readonly host: Host
  readonly settings: Settings
  readonly diagnostics: Diagnostics
  readonly #queues = new Map<string, Promise<unknown>>()

  constructor(host: Host, settings: Settings, diagnostics: Diagnostics) {
    this.host = host
    this.settings = settings
    this.diagnostics = diagnostics
  }

  async read(sessionId: string): Promise<Conversation | Refusal> {
    const conversation = await this.host.read(sessionId)
    if (!conversation) return refuse('unknown-session', sessionId)
    this.diagnostics.skipped(sessionId, conversation.projector.transcript.skipped)
    return conversation
  }

  /** Why a session takes no operations at all, if it takes none. */
  readOnly(conversation: Conversation): Refusal | undefined {
    const missing = this.host.missing(conversation)
    if (missing.length > 0) return refuse('unsupported-host', missing.join(', '))
    return conversation.isSubagent ? refuse('subagent') : undefined
  }

  /** Resolves once the operation is on disk. A refused one writes nothing. */
  perform(request: Request): Promise<Done | Refusal> {
    if (!WAITING.includes(request.intent.op)) return this.#perform(request)
    const { sessionId } = request
    const run = (): Promise<Done | Refusal> => this.#perform(request)
    const queued = (this.#queues.get(sessionId) ?? Promise.resolve()).then(run, run).finally(() => {
      if (this.#queues.get(sessionId) === queued) this.#queues.delete(sessionId)
    })
    this.#queues.set(sessionId, queued)
    return queued
  }

  async #perform(request: Request): Promise<Done | Refusal> {
    // Loading a session appends to its log, so what can be refused is refused before that.
    const stored = await this.read(request.sessionId)
    if (stored instanceof Refusal) return stored
    const foreseen = this.#check(stored, request, [])
    if (!foreseen) return idle(stored)
    if (foreseen instanceof Refusal) return foreseen

    const writer = await this.host.open(request.sessionId)
    if (!writer) return this.readOnly(stored) ?? refuse('unsupported-host', 'a way to load a session')
    const { conversation } = writer
    const operation = this.#check(conversation, request, writer.queued())
    if (!operation || operation instanceof Refusal) return operation ?? idle(conversation)
    const { author } = request
    if (!changeOf(conversation.projector, { operation, author }, '')?.move) return write(writer, operation, author)
    return this.#moveHead(writer, request, operation)
  }

  /** The turn is stopped first, so that a half reply or an aborted tool result stays on its own branch. */
  async #moveHead(writer: Writer, request: Request, planned: Operation): Promise<Done | Refusal> {
    const { conversation } = writer
    const operationCount = (): number => conversation.projector.transcript.operations.length
    const before = operationCount()
    const intent = planned.op === 'undo' ? { op: planned.op, operationId: planned.of } : request.intent
    const done = await writer.whileIdle(async () => {
      // Stopping a regenerate that has no text yet takes it back, and raises the revision.
      const { undo } = conversation.projector.state
      if (planned.op === 'undo' && !undo.some((step) => step.of.id === planned.of)) return idle(conversation)
      const ifRevision = operationCount() === before ? undefined : request.ifRevision
      const operation = this.#check(conversation, { ...request, intent, ifRevision }, writer.queued())
      if (!operation || operation instanceof Refusal) return operation ?? idle(conversation)
      return write(writer, operation, request.author)
    })
    return done ?? refuse('compacting')
  }

  #check(conversation: Conversation, request: Request, queued: QueuedPrompt[]): Operation | Refusal | undefined {
    const { projector } = conversation
    const { revision } = projector.state
    const { ifRevision = revision, intent } = request
    const readOnly = this.readOnly(conversation)
    if (readOnly) return readOnly
    if (ifRevision !== revision) return refuse('stale-revision', ifRevision, revision)
    if (projector.transcript.compaction) return refuse('compacting')
    const operation = plan(projector, intent, { placeholder: this.settings.current().placeholder, queued })
    if (!operation || operation instanceof Refusal) return operation
    return expansionRefusal(projector, operation, budgetOf(conversation, this.host.pricer)) ?? operation
  }
}

const idle = (conversation: Conversation): Done => ({ conversation, revision: conversation.projector.state.revision })

async function write(writer: Writer, operation: Operation, author: Author): Promise<Done> {
  const { conversation } = writer
  const flushed = writer.write({ operation, author })
  const done = idle(conversation)
  const target = 'target' in operation ? conversation.projector.transcript.byId(operation.target) : undefined
  return { ...done, record: { seq: await flushed, operation, target } }
}
