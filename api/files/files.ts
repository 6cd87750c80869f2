/** Files, as the service sees them: what would be restored, and the restore that goes along with an operation. */
import type { z } from 'zod'
import { callKeysOf, callsOf, crossed } from '../../dsh/files/calls.ts'
import { type FileTarget, mayDiffer } from '../../dsh/files/destination.ts'
import type { Restores } from '../../dsh/files/restores.ts'
import type { Unavailable, WorkspaceFiles } from '../../dsh/files/workspace-files.ts'
import type { Conversation } from '../../dsh/sessions/conversation.ts'
import type { Writer } from '../../dsh/sessions/writer.ts'
import { type Authored, type LoggedMessage, type Proposal, placeBefore } from '../../projection/index.ts'
import type { Choice } from '../../workspace/restore/verdict.ts'
import type { Settings } from '../config.ts'
import type { Caller, Language } from '../contract.ts'
import { Refusal, refuse, SENTENCES } from '../sentences/index.ts'
import type { FileChanges, FilesPreview, FilesProgress, FilesState, Restored, RestoreOutcome } from './contract.ts'
import type { listInput } from './input.ts'
import {
  choiceOf,
  type FileMove,
  type FileRequest,
  mustBeWhole,
  restoreRepeatedBy,
  resumesWithFiles,
  targetOf,
  undoesRun,
  wereRestoredAlone,
} from './moves.ts'
import { changedRowOf, incompleteOf, rowOf } from './strings.ts'

/** Files that are written. Disposing of this puts them back, unless a record names them by then. */
export interface WrittenFiles extends AsyncDisposable {
  rows: Restored
  /** The record that names them. Undefined when they need none. */
  recordFor(proposal: Proposal): Omit<Authored, 'author'> | undefined
}

/** The moves that the setting `always` applies to. The page applies it itself, and over HTTP it does not count. */
const GOING_BACK: readonly string[] = ['mark', 'regenerate', 'retry', 'select', 'drop', 'pick', 'discard']

const NONE_WENT_ALONG: RestoreOutcome = { restored: 0, left: 0, mayLack: true }

export class Files {
  /** What each conversation's latest restore did. The log names only its manifest. */
  readonly #outcomes = new WeakMap<Conversation, { manifest: string; outcome: RestoreOutcome }>()
  /** The paths that the user chose for the latest restore outside a run, which may have begun one. */
  readonly #chosen = new WeakMap<Conversation, { manifest: string; paths: Choice['paths'] }>()
  /** The ids of the background work that a command has said a restore would stop. */
  readonly #announced = new WeakMap<Conversation, string[]>()

  constructor(
    private readonly workspaces: WorkspaceFiles,
    private readonly restores: Restores,
    private readonly settings: Settings,
  ) {}

  async state(conversation: Conversation, language: Language): Promise<FilesState> {
    const { view, state } = conversation.projector
    const record = state.records.applied.at(-1)
    const latest = this.#outcomes.get(conversation)
    const isSpared = [state.undo.last, state.undo.next].some((step) => step?.hasSparedFiles && step.seq === record?.seq)
    const outcome = isSpared ? NONE_WENT_ALONG : latest?.manifest === record?.files && latest?.outcome
    const last = outcome ? { last: outcome } : undefined
    const { root = '', unavailable } = this.workspaces.placeOf(conversation.header)
    if (unavailable) return { changed: 0, unavailable: this.#cause(unavailable, language), ...last }
    try {
      const differences = await this.restores.differing(conversation, root, { node: view.head })
      // Once a restore has named what cannot come back, there is nothing more to offer about that.
      const due = differences.filter(({ isKnown }) => isKnown || !record?.files)
      const isBehind = due.length > 0 && wereRestoredAlone(state)
      return { changed: due.length, unavailable: null, ...(isBehind && { isBehind }), ...last }
    } catch (error) {
      return { changed: 0, unavailable: SENTENCES[language].files.storeFault((error as Error).message), ...last }
    }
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
    const target = targetOf(proposal, request)
    if (!target) return { files: [], incomplete: null }
    return this.#preview(conversation, target, { ...choiceOf(request), path: request.path }, language)
  }

  async progress(sessionId: string, seen: number | undefined, signal?: AbortSignal): Promise<FilesProgress> {
    return { progress: await this.workspaces.nextProgress(sessionId, seen, signal) }
  }

  /** From the files that the messages `left` made to those that the messages `entered` made. */
  async changes(
    conversation: Conversation,
    { left, entered }: Record<'left' | 'entered', LoggedMessage[]>,
    path: string | undefined,
    language: Language,
  ): Promise<FileChanges> {
    const callsIn = (messages: LoggedMessage[]) =>
      callsOf(messages).map((call) => crossed(call, conversation.header.cwd ?? ''))
    const [from, to] = [callsIn(left), callsIn(entered)]
    if (from.length + to.length === 0) return { files: [], incomplete: null, ...(path !== undefined && { diff: '' }) }
    await this.settled(conversation.header.id)
    try {
      const { files, diff, gaps } = await this.workspaces.thread.ask('changes', { from, to }, path)
      const incomplete = incompleteOf({ gaps, git: [] }, undefined, language)
      return { files: files.map((file) => changedRowOf(file, language)), incomplete, diff }
    } catch (error) {
      return { files: [], incomplete: SENTENCES[language].files.storeFault((error as Error).message) }
    }
  }

  /** What tells the files that some steps changed. */
  async changedBy({ projector }: Conversation): Promise<(steps: LoggedMessage[]) => string[]> {
    const calls = callKeysOf(projector.state.messages.all)
    const changed = calls.length > 0 ? await this.workspaces.thread.ask('changedBy', calls).catch(() => []) : []
    const byCall = Map.groupBy(changed, ([call]) => call)
    return (steps) => [...new Set(callKeysOf(steps).flatMap((call) => byCall.get(call)?.map(([, path]) => path) ?? []))]
  }

  /** Resolves once the files of a turn that has ended are where they belong. */
  settled(sessionId: string): Promise<void> {
    return this.restores.settled(sessionId)
  }

  /** The restore that goes along with a proposal, if one does. */
  moveFor(
    conversation: Conversation,
    proposal: Proposal,
    request: FileRequest,
    { author, byCommand }: Caller,
  ): FileMove | Refusal | undefined {
    const { intent } = request
    const goesBack = GOING_BACK.includes(intent.op) || undoesRun(proposal)
    const isAlways = byCommand && goesBack && this.settings.current().restoreFiles === 'always'
    const target = targetOf(proposal, { ...request, files: request.files ?? isAlways })
    if (!target || author !== 'user' || (request.files === false && intent.op !== 'files')) return undefined
    const isAsked = intent.op === 'files' || request.files === true || resumesWithFiles(proposal.view.state, request)
    if (!isAsked && !isAlways && !target.reverse) return undefined
    const { unavailable } = this.workspaces.placeOf(conversation.header)
    // A move that did not ask for files does not depend on a workspace that has gone, and a preview says why it is empty.
    if (unavailable && unavailable !== 'off')
      return isAsked && !request.dryRun ? refuse('files-unavailable', unavailable) : undefined
    const hasWork = proposal.change !== undefined || mayDiffer(conversation.projector.state, target)
    const chosen = this.#chosen.get(conversation)
    const isRepeated = chosen && chosen.manifest === restoreRepeatedBy(proposal.view.state, request)
    const choice = { ...choiceOf(request), paths: request.paths ?? (isRepeated ? chosen.paths : undefined) }
    return hasWork ? { target, choice, mustBeWhole: mustBeWhole(proposal, request) } : undefined
  }

  /** Why the user has to be asked before a restore, if they have to. */
  async objection(
    conversation: Conversation,
    move: FileMove,
    { byCommand, byDriver }: Caller,
  ): Promise<Refusal | undefined> {
    const doubt = move.mustBeWhole ? await this.#doubtAbout(conversation, move) : undefined
    if (doubt) return doubt
    // A command shows no dialog. So where it would stop background work, it says so first, and has to be sent again.
    const stops = byCommand || byDriver ? await this.restores.stoppedBy(conversation, move.target) : []
    const [ids, labels] = [stops.map(({ id }) => id), stops.map(({ label }) => label)]
    if (byDriver && stops.length > 0) return refuse('files-in-doubt', labels)
    if (ids.every((id) => this.#announced.get(conversation)?.includes(id))) return undefined
    this.#announced.set(conversation, ids)
    return refuse('stops-work', labels)
  }

  async write(writer: Writer, { target, choice }: FileMove, language: Language): Promise<WrittenFiles | Refusal> {
    const restore = await this.restores.restore(writer, target, choice)
    if ('aborted' in restore)
      return restore.aborted === 'disk-full' ? refuse('disk-full') : refuse('files-store', restore.detail)
    const { restored, skipped, gaps, manifest: files } = restore
    const { view } = writer.conversation.projector
    const outcome = {
      restored: restored.length,
      left: skipped.filter(({ kept }) => !kept).length,
      mayLack: gaps.length > 0,
    }
    if (choice.paths && !target.reverse && !writer.conversation.projector.state.runs.current)
      this.#chosen.set(writer.conversation, { manifest: files, paths: choice.paths })
    this.#outcomes.set(writer.conversation, { manifest: files, outcome })
    return {
      rows: {
        restored: restored.map((verdict) => rowOf(view, verdict, language)),
        skipped: skipped.map((verdict) => rowOf(view, verdict, language)),
        incomplete: incompleteOf(restore, undefined, language),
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

  async #doubtAbout(conversation: Conversation, { target, choice }: FileMove): Promise<Refusal | undefined> {
    const { root = '' } = this.workspaces.placeOf(conversation.header)
    const preview = await this.restores.preview(conversation, root, target, choice).catch(() => undefined)
    const staying = preview?.verdicts.filter(({ why, kept }) => why && !kept).map(({ path }) => path) ?? []
    if (preview?.git.length) staying.push('.git')
    return staying.length > 0 || preview?.gaps.length ? refuse('files-in-doubt', staying) : undefined
  }

  async #preview(
    conversation: Conversation,
    target: FileTarget,
    { path, ...choice }: Choice & { path?: string | undefined },
    language: Language,
  ): Promise<FilesPreview> {
    const { root, unavailable } = this.workspaces.placeOf(conversation.header)
    const cause = unavailable && this.#cause(unavailable, language)
    if (root === undefined) return { files: [], incomplete: cause ?? null }
    try {
      const [preview, stops] = await Promise.all([
        this.restores.preview(conversation, root, target, choice, path),
        this.restores.stoppedBy(conversation, target),
      ])
      const { verdicts, diff } = preview
      const rows = verdicts.map((verdict) => rowOf(conversation.projector.view, verdict, language))
      return {
        files: rows,
        incomplete: incompleteOf(preview, cause, language),
        diff,
        ...(stops.length > 0 && { stops }),
      }
    } catch (error) {
      return { files: [], incomplete: SENTENCES[language].files.storeFault((error as Error).message) }
    }
  }

  #cause(unavailable: Unavailable, language: Language): string {
    const { files } = SENTENCES[language]
    return unavailable === 'off' && !this.settings.known() ? files.noSettings : files.unavailable[unavailable]
  }
}
