/** Files, as the service sees them: what would be restored, and the restore that goes along with an operation. */
import type { z } from 'zod'
import { type Aim, callKeysOf, mayDiffer, restoresUndoneBy } from '../../dsh/files/course.ts'
import type { Restores } from '../../dsh/files/restores.ts'
import type { Bar, WorkspaceFiles } from '../../dsh/files/workspace-files.ts'
import type { Conversation } from '../../dsh/sessions/conversation.ts'
import type { Writer } from '../../dsh/sessions/writer.ts'
import { type Authored, type Intent, type LoggedMessage, type Proposal, placeBefore } from '../../projection/index.ts'
import type { Choice } from '../../workspace/restore/plan.ts'
import type { Settings } from '../config.ts'
import type { Caller, Language, WriteOptions } from '../contract.ts'
import { Refusal, refuse, SENTENCES } from '../sentences/index.ts'
import type { FilesPreview, FilesProgress, FilesState, Restored } from './contract.ts'
import type { listInput } from './input.ts'
import { nextProgress } from './progress.ts'
import { incompleteOf, rowOf } from './strings.ts'

type FileRequest = WriteOptions & { intent: Intent }

export interface FileMove {
  aim: Aim
  choice: Choice
}

/** Files that are written. Disposing of this puts them back, unless a record names them by then. */
export interface WrittenFiles extends AsyncDisposable {
  rows: Restored
  /** The record that names them. Undefined when they need none. */
  recordFor(proposal: Proposal): Omit<Authored, 'author'> | undefined
}

/** Where the files would go with a proposal, whether or not they are asked to. */
function aimOf(
  { projector }: Conversation,
  { operation, change, view }: Proposal,
  { intent }: FileRequest,
): Aim | undefined {
  if (operation?.op === 'files') {
    const place = placeBefore(view, { messageId: operation.target })
    return place instanceof Refusal ? undefined : place
  }
  const manifests = operation ? restoresUndoneBy(projector.state, operation) : []
  if (manifests.length > 0) return { node: view.head, reverse: { manifests, follow: change?.move !== undefined } }
  return change?.move || intent.op === 'select' ? { node: view.head, keeps: change?.attempt?.keeps } : undefined
}

/** The moves that the setting `always` applies to. The page applies it itself, and over HTTP it does not count. */
const GOING_BACK: readonly string[] = ['mark', 'regenerate', 'select']

export class Files {
  readonly #workspaces: WorkspaceFiles
  readonly #restores: Restores
  readonly #settings: Settings

  constructor(workspaces: WorkspaceFiles, restores: Restores, settings: Settings) {
    this.#workspaces = workspaces
    this.#restores = restores
    this.#settings = settings
  }

  async state(conversation: Conversation, language: Language): Promise<FilesState> {
    const { bar } = this.#workspaces.placeOf(conversation.header)
    if (bar) return { changed: 0, unavailable: this.#cause(bar, language) }
    return this.#restores.differing(conversation, { node: conversation.projector.view.head }).then(
      ({ length }) => ({ changed: length, unavailable: null }),
      (error: Error) => ({ changed: 0, unavailable: SENTENCES[language].files.storeFault(error.message) }),
    )
  }

  async list(
    conversation: Conversation,
    query: z.output<typeof listInput>,
    language: Language,
  ): Promise<FilesPreview | Refusal> {
    const place = placeBefore(conversation.projector.view, query)
    return place instanceof Refusal ? place : this.#preview(conversation, place, { path: query.path }, language)
  }

  async preview(
    conversation: Conversation,
    proposal: Proposal,
    request: FileRequest,
    language: Language,
  ): Promise<FilesPreview> {
    const aim = aimOf(conversation, proposal, request)
    const { paths, overwrite, path } = request
    return aim
      ? this.#preview(conversation, aim, { paths, overwrite, path }, language)
      : { files: [], incomplete: null }
  }

  progress(sessionId: string, seen: number | undefined, signal?: AbortSignal): Promise<FilesProgress> {
    return nextProgress(this.#workspaces, sessionId, seen, signal)
  }

  /** What tells the files that some steps changed. */
  async changedBy({ projector }: Conversation): Promise<(steps: LoggedMessage[]) => string[]> {
    const calls = callKeysOf(projector.state.messages.all)
    const changed = calls.length > 0 ? await this.#workspaces.thread.ask('changedBy', calls).catch(() => []) : []
    const byCall = Map.groupBy(changed, ([call]) => call)
    return (steps) => [...new Set(callKeysOf(steps).flatMap((call) => byCall.get(call)?.map(([, path]) => path) ?? []))]
  }

  /** Resolves once the files of a turn that has ended are where they belong. */
  settled(sessionId: string): Promise<void> {
    return this.#restores.settled(sessionId)
  }

  /** The restore that goes along with a proposal, if one does. */
  moveFor(
    conversation: Conversation,
    proposal: Proposal,
    request: FileRequest,
    { author, byCommand }: Caller,
  ): FileMove | Refusal | undefined {
    const aim = aimOf(conversation, proposal, request)
    const { intent, paths, overwrite } = request
    if (!aim || author !== 'user' || (request.files === false && intent.op !== 'files')) return undefined
    const isAsked = intent.op === 'files' || request.files === true
    const isAlways = byCommand && GOING_BACK.includes(intent.op) && this.#settings.current().restoreFiles === 'always'
    if (!isAsked && !isAlways && !aim.reverse) return undefined
    const { bar } = this.#workspaces.placeOf(conversation.header)
    // A move that did not ask for files does not depend on a workspace that has gone, and a preview says why it is empty.
    if (bar && bar !== 'off') return isAsked && !request.dryRun ? refuse('files-unavailable', bar) : undefined
    const hasWork = proposal.change !== undefined || mayDiffer(conversation.projector.state, aim)
    return hasWork ? { aim, choice: { paths, overwrite } } : undefined
  }

  async write(writer: Writer, { aim, choice }: FileMove, language: Language): Promise<WrittenFiles | Refusal> {
    const restore = await this.#restores.restore(writer, aim, choice)
    if ('aborted' in restore)
      return restore.aborted === 'disk-full' ? refuse('disk-full') : refuse('files-store', restore.detail)
    const { restored, skipped, gaps, manifest: files } = restore
    return {
      rows: {
        restored: restored.map((verdict) => rowOf(verdict, language)),
        skipped: skipped.map((verdict) => rowOf(verdict, language)),
        incomplete: incompleteOf(gaps, undefined, language),
      },
      // Paging and a restore alone are steps only when they write. Any other names even an empty restore, so that its
      // undo takes along the files of the turns that follow it.
      recordFor({ operation, change }) {
        const wrote = restored.length > 0
        if (operation && change) return wrote || operation.op !== 'select' ? { operation, files } : undefined
        return wrote ? { operation: operation?.op === 'files' ? operation : { op: 'files' }, files } : undefined
      },
      [Symbol.asyncDispose]: restore[Symbol.asyncDispose],
    }
  }

  async #preview(
    conversation: Conversation,
    aim: Aim,
    { path, ...choice }: Choice & { path?: string | undefined },
    language: Language,
  ): Promise<FilesPreview> {
    const { root, bar } = this.#workspaces.placeOf(conversation.header)
    const cause = bar && this.#cause(bar, language)
    if (root === undefined) return { files: [], incomplete: cause ?? null }
    try {
      const { verdicts, gaps, diff } = await this.#restores.preview(conversation, root, aim, choice, path)
      const rows = verdicts.map((verdict) => rowOf(verdict, language))
      return { files: rows, incomplete: incompleteOf(gaps, cause, language), diff }
    } catch (error) {
      return { files: [], incomplete: SENTENCES[language].files.storeFault((error as Error).message) }
    }
  }

  #cause(bar: Bar, language: Language): string {
    const { bars, noSettings } = SENTENCES[language].files
    return bar === 'off' && !this.#settings.known() ? noSettings : bars[bar]
  }
}
