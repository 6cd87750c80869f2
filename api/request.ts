/** A write on its way through the service, and what may go along with it. */
import type { Conversation } from '../dsh/sessions/conversation.ts'
import type { Writer } from '../dsh/sessions/writer.ts'
import type { Intent, LoggedMessage, Node, Operation, Proposal } from '../projection/index.ts'
import type { Subcommand } from './command/parse.ts'
import type { Author, Language, WriteOptions } from './contract.ts'
import type { Route } from './http/route.ts'
import type { Refusal } from './sentences/index.ts'

export interface Request extends WriteOptions {
  sessionId: string
  intent: Intent
  author: Author
  /** As it came, for the fields that are not the operation's own. */
  input?: unknown
  language?: Language
  /** Typed as a slash command. */
  byCommand?: true
}

export interface Done {
  conversation: Conversation
  revision: number
  /** What was planned, and the message that it names. */
  operation: Operation | undefined
  target: LoggedMessage | undefined
  /** Absent when the conversation already was as asked. */
  record?: { id: string; seq: number }
  /** The head before the write. */
  before: Node
  /** Further fields of the answer. */
  told?: object
  /** The same for a command's answer. */
  remark?: string
}

/** Writes the operation's record with the hash of a manifest. `instead` is recorded for one that changes nothing. */
export type Commit = (files: string | undefined, instead?: Operation) => Promise<Done | Refusal>

/** A subcommand that is no operation. */
export interface Errand extends Subcommand {
  run(sessionId: string, input: Record<string, unknown>, language: Language): Promise<string | Refusal>
}

/** A feature beside the operations: what it adds to their answers, what it does after them, and its own front ends. */
export interface Companion {
  /** Fields for `GET /state`. */
  state?(conversation: Conversation, language: Language): object | Promise<object>
  /** Looks at a request before it is planned, and may refuse it or put it more exactly. */
  vet?(request: Request): Promise<Request | Refusal>
  /** Fields for the `preview` of a dry run. */
  preview?(conversation: Conversation, proposal: Proposal, request: Request): object | Promise<object>
  /** For `GET /tree`: what tells the files that some steps changed. */
  changedFiles?(conversation: Conversation): Promise<(steps: LoggedMessage[]) => string[]>
  /** Awaited after a turn has been stopped, for what the companion does of itself when a turn ends. */
  settled?(sessionId: string): Promise<void>
  /** Whether it has work outside the log that must stand or fall with this operation's record. */
  escorts?(conversation: Conversation, proposal: Proposal, request: Request): boolean | Refusal
  /** Does that work while the agent is held idle, and then commits. */
  escort?(writer: Writer, proposal: Proposal, request: Request, commit: Commit): Promise<Done | Refusal>
  /**
   * Awaited once the record is on disk. After a head move the agent is still held idle, and an attempt's turn has not
   * started. Its fields join the answer.
   */
  after?(writer: Writer, done: Done, request: Request): object | undefined | Promise<object | undefined>
  get?: Record<string, Route>
  post?: Record<string, Route>
  subcommands?: Errand[]
}
