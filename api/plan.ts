/** From a request to what it would do to the conversation and to the files. Nothing here writes. */
import { randomUUID } from 'node:crypto'
import { sideTextsOf } from '../dsh/follow/side-texts.ts'
import type { Conversation } from '../dsh/sessions/conversation.ts'
import { type Budget, type Intent, type Proposal, previewOf, propose, type QueuedPrompt } from '../projection/index.ts'
import type { Preview } from './contract.ts'
import type { FileMove } from './files/moves.ts'
import type { WriteOptions } from './input.ts'
import { type Call, type Parts, staleness } from './route.ts'
import { isDue } from './runs.ts'
import { Refusal, refuse } from './sentences/index.ts'

export interface Request extends WriteOptions {
  intent: Intent
  windows: Pick<Budget, 'window' | 'windowOf'>
}

export interface Plan extends Proposal {
  /** The restore of files that stands or falls with the operation's record. */
  fileMove: FileMove | undefined
}

/** Why a session takes no operations at all, if it takes none. */
export function readOnly({ host }: Parts, conversation: Conversation): Refusal | undefined {
  const obstacle = host.obstacleIn(conversation)
  if (obstacle) return refuse(obstacle.code, obstacle.detail)
  return conversation.isSubagent ? refuse('subagent') : undefined
}

export function budgetOf(
  { host, settings, author }: Call,
  conversation: Conversation,
  queued: QueuedPrompt[] = [],
): Budget {
  const { config, contextWindow } = conversation.envelope()
  return {
    author,
    queued,
    sideTexts: () => sideTextsOf(conversation),
    placeholder: settings.current().placeholder,
    price: host.pricer.counted,
    newId: randomUUID,
    // DSH tells a model that was just chosen so, in a note that opens a new turn: that one need redo no steps.
    route: config,
    window: contextWindow,
    overhead: () => host.pricer.tools(conversation),
  }
}

export function planOf(
  call: Call,
  conversation: Conversation,
  request: Request,
  queued: QueuedPrompt[] = [],
): Plan | Refusal {
  const { projector } = conversation
  const refusal = readOnly(call, conversation) ?? staleness(conversation, request.ifRevision)
  if (refusal) return refusal
  if (call.byDriver && !isDue(call.host, conversation)) return refuse('run-gives-way')
  if (projector.state.surface.compaction) return refuse('compacting')
  const proposal = propose(projector, request.intent, { ...budgetOf(call, conversation, queued), ...request.windows })
  if (proposal instanceof Refusal) return proposal
  if (proposal.change?.attempt) {
    if (call.host.isArchived(request.sessionId)) return refuse('archived')
    if (call.byDriver && queued.length > 0) return refuse('run-gives-way')
  }
  const fileMove = call.files.moveFor(conversation, proposal, request, call)
  return fileMove instanceof Refusal ? fileMove : { ...proposal, fileMove }
}

/** A turn must not run while the head or the files move under it. */
export const needsQuiet = ({ change, fileMove }: Plan): boolean => change?.move !== undefined || fileMove !== undefined

export async function previewPlan(
  call: Call,
  conversation: Conversation,
  plan: Plan,
  request: Request,
): Promise<Preview> {
  const { host, files, language } = call
  const own = previewOf(conversation.projector, plan, budgetOf(call, conversation))
  const stopsTurn = needsQuiet(plan) && host.isRunning(request.sessionId)
  const [jobs, listed] = await Promise.all([
    host.follower.parking.leftBy(conversation, plan.view.head),
    files.preview(conversation, plan, request, language),
  ])
  return { ...own, stopsTurn, movesFiles: plan.fileMove !== undefined, jobs, ...listed }
}
