/**
 * The one way that an operation takes. It is planned again only after a wait in which the log has grown, and a refused
 * one changes nothing.
 */
import { type Conversation, LiveConversation } from '../dsh/sessions/conversation.ts'
import { queuedIn } from '../dsh/sessions/inbox.ts'
import { type Operation, requestOf } from '../projection/index.ts'
import type { Performed } from './contract.ts'
import { pictureRefusal, windowsFor, withKnownModels } from './models.ts'
import { needsQuiet, planOf, previewPlan, type Request, readOnly } from './plan.ts'
import { type Call, conversationOf } from './route.ts'
import { Refusal, refuse } from './sentences/index.ts'

/** Resolves once the operation is on disk. */
export async function write(call: Call, asked: Omit<Request, 'windows'>): Promise<Performed | Refusal> {
  const { host, files, author } = call
  const { sessionId } = asked

  // Validate.
  const intent = await withKnownModels(host, asked.intent)
  if (intent instanceof Refusal) return intent
  const found = await conversationOf(call, sessionId)
  if (found instanceof Refusal) return found
  const request = { ...asked, intent, windows: await windowsFor(host, found, intent) }

  // Plan. Loading a session appends to its log, so what can be answered without is answered before that.
  if (request.dryRun || !(found instanceof LiveConversation)) {
    const foreseen = planOf(call, found, request)
    if (foreseen instanceof Refusal) return foreseen
    const unseen = await pictureRefusal(call, found, foreseen, request)
    if (unseen) return unseen
    if (request.dryRun) {
      const preview = await previewPlan(call, found, foreseen, request)
      return performed(found, request, foreseen.operation, { preview })
    }
    if (!foreseen.change && !foreseen.fileMove) return performed(found, request, foreseen.operation)
  }
  host.assertWritable(found)
  const writer = await host.open(sessionId)
  if (!writer) return readOnly(call, found) ?? refuse('unsupported-host', 'a way to load a session')
  const { conversation } = writer
  const planned = { logLength: writer.logLength, records: recordCount(conversation) }
  let plan = planOf(call, conversation, request, writer.queued())
  if (plan instanceof Refusal) return plan
  const unseen = plan.change?.attempt && (await pictureRefusal(call, conversation, plan, request))
  if (unseen) return unseen
  const objection = plan.fileMove && (await files.objection(conversation, plan.fileMove, call))
  if (objection) return objection

  // Quiet the agent, so that a half reply or an aborted tool result stays on its own branch.
  await using quiet = needsQuiet(plan) ? await writer.quiet({ stopsTurn: !call.byDriver }) : null
  if (quiet === undefined) return refuse('compacting')
  if (quiet) await files.settled(sessionId)
  if (writer.logLength > planned.logLength) {
    // Stopping an attempt that has no text yet takes it back. That raises the revision, and may be all that an undo wants.
    if (plan.operation?.op === 'undo') {
      const { of } = plan.operation
      const { undo, runs } = conversation.projector.state
      const isUndone = !undo.steps.some((step) => step.of.id === of)
      if (isUndone && runs.current?.id === of)
        await writer.write({ operation: { op: 'stop-run', of, ends: true }, author })
      if (isUndone) return performed(conversation, request, plan.operation)
      request.intent = { ...intent, operationId: of }
    }
    if (recordCount(conversation) === planned.records) request.ifRevision = undefined
    plan = planOf(call, conversation, request, writer.queued())
    if (plan instanceof Refusal) return plan
  }

  // Write the files. They go back at the end of this function, unless a record names them by then.
  const beforeFiles = { logLength: writer.logLength, revision: conversation.projector.state.revision }
  const written = plan.fileMove && (await files.write(writer, plan.fileMove, call.language))
  if (written instanceof Refusal) return written
  await using restore = written
  if (writer.logLength > beforeFiles.logLength) {
    // An edit may have come between, or a prompt for the queue.
    plan = planOf(call, conversation, { ...request, ifRevision: beforeFiles.revision }, writer.queued())
    if (plan instanceof Refusal) return plan
  }

  // Append and flush.
  const record = restore?.recordFor(plan) ?? (plan.change && plan.operation && { operation: plan.operation })
  if (!record) return performed(conversation, request, plan.operation, restore?.rows)
  const { seq } = await writer.write({ ...record, author })
  const done = { ...performed(conversation, request, record.operation, restore?.rows), recordSeq: seq }

  // What follows the head, and then the attempt's turn.
  try {
    await host.follower.reconcile(writer.agent)
  } finally {
    if (plan.change?.attempt) writer.wake()
  }
  return done
}

const recordCount = ({ projector }: Conversation): number => projector.state.records.applied.length

function performed(
  conversation: Conversation,
  { intent, dryRun }: Request,
  operation?: Operation,
  more?: object,
): Performed {
  const { projector } = conversation
  const { revision, messages } = projector.state
  const { answer, waits } = requestOf(intent.op)
  const own = operation?.op === intent.op ? operation : undefined
  const target = own && 'target' in own ? messages.byId(own.target ?? '') : undefined
  // What an operation that moves the head answers is true only once it has.
  const fields =
    dryRun && waits ? undefined : answer?.(projector.view, own, { input: intent, queued: () => queuedIn(conversation) })
  return { answer: { revision, ...fields, ...more }, operation: own, seq: target?.seq }
}
