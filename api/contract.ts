/** What `/api/retcon` takes and answers. The browser half imports these types and nothing else from the host half. */
import type { FollowPreview, FollowState } from '../dsh/follow/contract.ts'
import type { AnswerOf, ConversationState, InputOf, Outline, WriteName } from '../projection/index.ts'
import type { FileChoice, FilesPreview, FilesState, Restored } from './files/contract.ts'

export type { Followed, ParkedWork, StoppedWork } from '../dsh/follow/contract.ts'
export type { ModelChoice } from '../dsh/models/catalogue.ts'
export type {
  Author,
  Call,
  ChangedMessage,
  ContextEntry,
  ContextView,
  Effects,
  FailedAttempt,
  Found,
  Image,
  Label,
  List,
  Making,
  Match,
  MessageDetail,
  Outline,
  Pager,
  Pending,
  PendingAttachment,
  PlacedMessage,
  Problem,
  Role,
  Row,
  ShownName as OperationName,
  TreeNode,
  VisibleKind as Kind,
  WriteName,
} from '../projection/index.ts'

export interface Config {
  placeholder: string
  modelTools: 'off' | 'ask' | 'on'
  /** `off` captures nothing. */
  restoreFiles: 'ask' | 'always' | 'off'
  /** The most that the copies for restoring files may take on disk. */
  fileStoreMiB: number
  /** What the chat shows in place of a removed message. */
  removedRows: 'line' | 'dimmed' | 'none'
}

export type Language = 'en' | 'zh'

export interface Failure {
  ok: false
  code: string
  /** A sentence that names the cause, in the caller's language. */
  error: string
}

export type Answer<T> = ({ ok: true } & T) | Failure

export interface Written extends Partial<Restored> {
  revision: number
}

/** What every write takes. */
export interface WriteOptions extends FileChoice {
  ifRevision?: number | undefined
  dryRun?: boolean | undefined
  /** Takes the workspace's files along with a move. False keeps an undo, a redo or a cancel from moving them. */
  files?: boolean | undefined
}

export type WriteInput<N extends WriteName> = InputOf<N> & WriteOptions
export type WriteAnswer<N extends WriteName> = AnswerOf<N> & Written

/** What a write with `dryRun` answers under `preview`. */
export interface Preview extends FollowPreview, FilesPreview {
  /** The change in the next request. */
  tokens: number
  hiddenTurns: number
  stopsTurn: boolean
}

/** The value that the host pushes under the session projection key `retcon`. */
export interface Signal {
  /** 0 while the log holds no record, so nothing is hidden or changed. Any other value grows when `/state` may differ. */
  tick: number
}

export interface State extends ConversationState, FollowState {
  files: FilesState
  /** Why this session takes no operations, as a sentence; null when it does. */
  readOnly: string | null
  /** In a lean answer about a session with operations. */
  outline?: Outline | undefined
}

/** One hook into DSH, as `/retcon doctor` lists it. */
export interface Hook {
  name: string
  found: boolean
}

/** What the browser posts to `/diag`. It holds no message text. */
export interface Diagnostic {
  event: string
  hooks?: Hook[]
  detail?: string
}
