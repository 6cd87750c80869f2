/** The core's one door: the other rooms import from here, and from nowhere else in projection/. */

export { Composition } from './compose/composition.ts'
export { quote } from './compose/quote.ts'
export type { Kind, LogEvent } from './log/event.ts'
export { isFailure, isFileTool, pathNamedBy } from './log/file-tools.ts'
export { isJson, mapLiterals, parseJson, spansInJson } from './log/json-text.ts'
export { LEGACY_SOURCES, legacyRecord } from './log/legacy.ts'
export {
  type Attachment,
  type Block,
  type BlockOf,
  blocksOf,
  isBlank,
  type Message,
  type Route,
  reasoningOf,
  type Source,
  sameRoute,
  textBlock,
  textOf,
  withContent,
  withReasoning,
  writtenMessage,
} from './log/message.ts'
export { exactNeedle, formsOf, looseNeedle, Needle, type Span, splice, withoutOverlaps } from './log/needle.ts'
export type { Author, Role } from './log/record.ts'
export { replayRuleOf, resign, unsign } from './log/replay.ts'
export { adoptions } from './ops/adopt.ts'
export {
  type AnswerOf,
  type Authored,
  declarationOf,
  encodeRecord,
  type InputOf,
  type Intent,
  type Operation,
  type OperationOf,
  parseIntent,
  requestOf,
  type ShownName,
  WRITE_NAMES,
  type WriteName,
} from './ops/catalogue.ts'
export {
  between,
  choice,
  flag,
  must,
  name,
  object,
  parse,
  plain,
  spells,
  string,
  target,
  text,
  whole,
  words,
} from './ops/fields.ts'
export { inheritance } from './ops/inherit.ts'
export { ownTexts } from './ops/own-texts.ts'
export { passageFields } from './ops/passage.ts'
export { type Causes, Refusal, type Rule } from './ops/refusal.ts'
export { needle, type SideText, searchable, type Unchanged, unchangedIn } from './ops/search.ts'
export { findTarget, hasTarget, placeBefore, targetNode, turnOf } from './ops/target.ts'
export { Projector } from './projector.ts'
export { type Proposal, planningOf, previewOf, propose } from './proposal.ts'
export type { Ask, QueuedPrompt } from './state/change.ts'
export { type Line, LoggedMessage, steeredRoute } from './state/logged.ts'
export { lastUpTo } from './state/messages.ts'
export { diverge, messagesOf, Node } from './state/node.ts'
export { applyLayer, DEFAULT_PLACEHOLDER, type Image, isRemoved, NO_OVERLAY, roleOf } from './state/overlay.ts'
export { turnsTo } from './state/path.ts'
export { Perspective } from './state/perspective.ts'
export type { AppliedRecord } from './state/records.ts'
export { SessionState } from './state/session.ts'
export { type SideEdit, withSideEdits } from './state/side-edits.ts'
export { Timeline } from './state/timeline.ts'
export { findAttachment } from './views/attachments.ts'
export { type ChangedMessage, layered, type VisibleKind } from './views/changes.ts'
export { type ContextEntry, type ContextView, contextOf } from './views/context.ts'
export { draftPrompt } from './views/draft.ts'
export { preview } from './views/excerpt.ts'
export { type SaidMessage, saidIn, wholeLines } from './views/export.ts'
export { type Found, find, findBeside, type Match, type SideMatch } from './views/find.ts'
export { gistOf, type Label, labelOf, unwrapSummary } from './views/labels.ts'
export { type Call, detailOf, type List, listOf, type MessageDetail, type Row, rowOf } from './views/messages.ts'
export { type Outline, outlineOf } from './views/outline.ts'
export type { Making, Pager } from './views/pagers.ts'
export type { Effects, Pending, PendingAttachment } from './views/pending.ts'
export { type Pieces, piecesOf, seamsOf } from './views/pieces.ts'
export type { PlacedMessage } from './views/placed.ts'
export type { Returning } from './views/returning.ts'
export { alternativeIn, MOST_ALTERNATIVES, revisionOf } from './views/revision.ts'
export {
  type ConversationState,
  type FailedAttempt,
  type NamedStep,
  type Positions,
  type Problem,
  type RunState,
  stateOf,
} from './views/state.ts'
export { type TreeNode, treeOf } from './views/tree.ts'
export type { Budget } from './window.ts'
