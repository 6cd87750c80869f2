/** Where the files go with an operation, and whether they go at all. */
import type { FileTarget } from '../../dsh/files/destination.ts'
import { diverge, type Intent, type Proposal, placeBefore, type SessionState } from '../../projection/index.ts'
import type { Choice } from '../../workspace/restore/verdict.ts'
import type { WriteOptions } from '../contract.ts'
import { Refusal } from '../sentences/index.ts'

export type FileRequest = WriteOptions & { intent: Intent }

export interface FileMove {
  target: FileTarget
  choice: Choice
  /** A try is to start from these files, and the user has not said what may stay. */
  mustBeWhole: boolean
}

export const choiceOf = ({ paths, overwrite, unsure }: FileRequest): Choice => ({ paths, overwrite, unsure })

export const undoesRun = ({ operation, view }: Proposal): boolean =>
  operation?.op === 'undo' && view.state.undo.last?.isRun === true

/** Where the files would go with a proposal, whether or not they are asked to. */
export function targetOf(proposal: Proposal, { intent, files }: FileRequest): FileTarget | undefined {
  const { operation, change, view } = proposal
  const { state, head: node } = view
  if (operation?.op === 'files') {
    const place = placeBefore(view, { messageId: operation.target })
    return place instanceof Refusal ? undefined : place
  }
  if (operation?.op === 'drop' || operation?.op === 'pick') return { node, only: diverge(state.timeline.head, node) }
  const manifests = operation ? state.restoresUndoneBy(operation.op) : []
  // What the tools of a run did is not that run's restore, and so goes only when asked.
  const tools = undoesRun(proposal) ? (files ? 'go' : 'stay') : undefined
  if (manifests.length > 0) return { node, reverse: { manifests, follow: change?.move !== undefined, tools } }
  return change?.move || intent.op === 'select' ? { node, keeps: change?.attempt?.keeps } : undefined
}

/** Whether a request goes on with a run that began by taking the files back, at an attempt that needs them there again. */
export function resumesWithFiles({ runs, records }: SessionState, { intent }: FileRequest): boolean {
  const run = intent.op === 'resume-run' ? runs.current : undefined
  if (!run || (run.kind !== 'tries' && run.done > 0)) return false
  return records.applied.findLast(({ id }) => id === run.id)?.files !== undefined
}

/** The manifest of a run's first restore, if all attempts so far have failed and so have taken it back. */
export function restoreRepeatedBy(
  { runs, records, attempts }: SessionState,
  { intent }: FileRequest,
): string | undefined {
  const id = intent.op === 'resume-run' ? runs.current?.id : undefined
  if (id === undefined || attempts.all.some(({ run, turn }) => run === id && turn?.ending !== 'abandoned'))
    return undefined
  return records.applied.findLast((record) => record.id === id)?.files
}

export function mustBeWhole({ operation, view }: Proposal, request: FileRequest): boolean {
  if (Object.values(choiceOf(request)).some((chosen) => chosen !== undefined)) return false
  if (operation?.op === 'regenerate') return operation.tries !== undefined
  return request.files === undefined && resumesWithFiles(view.state, request)
}

/** Whether the files were last taken to some other point, while the head stayed where it is. */
export function wereRestoredAlone({ undo, timeline }: SessionState): boolean {
  const step = undo.steps.findLast(({ restores }) => restores.length > 0)
  return (
    step?.of.operation.op === 'files' &&
    Boolean(step.of.operation.target) &&
    step.seq > (timeline.moves.at(-1)?.seq ?? -1)
  )
}
