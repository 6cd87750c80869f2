/** Files, as the front ends see them: what would be restored, and the restore that goes along with an operation. */
import { type Aim, callKeysOf, mayDiffer, restoresUndoneBy } from '../../dsh/files/course.ts'
import type { Restores } from '../../dsh/files/restores.ts'
import type { WorkspaceFiles } from '../../dsh/files/workspace-files.ts'
import type { Conversation } from '../../dsh/sessions/conversation.ts'
import { type Proposal, placeBefore } from '../../projection/index.ts'
import type { Choice } from '../../workspace/restore/plan.ts'
import type { Restore } from '../../workspace/restore/restorer.ts'
import { asking } from '../command/index.ts'
import type { Language } from '../contract.ts'
import { reading } from '../http/routes.ts'
import { parse } from '../input.ts'
import type { Companion, Done, Request } from '../request.ts'
import { Refusal, refuse, SENTENCES } from '../sentences/index.ts'
import type { Service } from '../service.ts'
import type { FilesPreview, FilesState, Restored } from './contract.ts'
import { choiceInput, listInput, progressInput } from './input.ts'
import { nextProgress } from './progress.ts'
import { incompleteOf, previewText, restoredText, rowOf } from './strings.ts'

/** Where the files would go with a proposal, whether or not they are asked to. */
function aimOf(
  { projector }: Conversation,
  { operation, change, view }: Proposal,
  { intent }: Request,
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

export function filesCompanion(service: Service, files: WorkspaceFiles, restores: Restores): Companion {
  async function previewOf(
    conversation: Conversation,
    aim: Aim | undefined,
    { path, ...choice }: Choice & { path?: string | undefined },
    language: Language,
  ): Promise<FilesPreview> {
    if (!aim) return { files: [], incomplete: null }
    const { root, bar } = files.placeOf(conversation.header)
    if (root === undefined) return { files: [], incomplete: incompleteOf([], bar, language) }
    try {
      const { verdicts, gaps, diff } = await restores.preview(conversation, root, aim, choice, path)
      const rows = verdicts.map((verdict) => rowOf(verdict, language))
      return { files: rows, incomplete: incompleteOf(gaps, bar, language), diff }
    } catch (error) {
      return { files: [], incomplete: SENTENCES[language].files.storeFault((error as Error).message) }
    }
  }

  async function list(conversation: Conversation, input: unknown, language: Language): Promise<FilesPreview | Refusal> {
    const query = parse(listInput, input)
    if (query instanceof Refusal) return query
    const place = placeBefore(conversation.projector.view, query)
    return place instanceof Refusal ? place : previewOf(conversation, place, { path: query.path }, language)
  }

  function tell(done: Done, { restored, skipped, gaps }: Restore, language: Language): Done {
    const rows: Restored = {
      restored: restored.map((verdict) => rowOf(verdict, language)),
      skipped: skipped.map((verdict) => rowOf(verdict, language)),
      incomplete: incompleteOf(gaps, undefined, language),
    }
    return { ...done, told: { ...done.told, ...rows }, remark: restoredText(rows, language) }
  }

  return {
    async state(conversation, language): Promise<{ files: FilesState }> {
      const { bar } = files.placeOf(conversation.header)
      if (bar) return { files: { changed: 0, unavailable: SENTENCES[language].files.bars[bar] } }
      return restores.differing(conversation, { node: conversation.projector.view.head }).then(
        ({ length }) => ({ files: { changed: length, unavailable: null } }),
        (error: Error) => ({ files: { changed: 0, unavailable: SENTENCES[language].files.storeFault(error.message) } }),
      )
    },

    preview(conversation, proposal, request) {
      const choice = parse(choiceInput, request.input ?? {})
      const aim = aimOf(conversation, proposal, request)
      return previewOf(conversation, aim, choice instanceof Refusal ? {} : choice, request.language ?? 'en')
    },

    async changedFiles({ projector }) {
      const calls = callKeysOf(projector.state.messages.all)
      const changed = calls.length > 0 ? await files.thread.ask('changedBy', calls).catch(() => []) : []
      const byCall = Map.groupBy(changed, ([call]) => call)
      return (steps) => [
        ...new Set(callKeysOf(steps).flatMap((call) => byCall.get(call)?.map(([, path]) => path) ?? [])),
      ]
    },

    settled: (sessionId) => restores.settled(sessionId),

    escorts(conversation, proposal, request) {
      const aim = aimOf(conversation, proposal, request)
      const { intent, author, byCommand } = request
      if (!aim || author !== 'user' || (request.files === false && intent.op !== 'files')) return false
      const isAsked = intent.op === 'files' || request.files === true
      const isAlways =
        byCommand && GOING_BACK.includes(intent.op) && service.settings.current().restoreFiles === 'always'
      if (!isAsked && !isAlways && !aim.reverse) return false
      const choice = parse(choiceInput, request.input ?? {})
      if (choice instanceof Refusal) return choice
      const { bar } = files.placeOf(conversation.header)
      // A move that did not ask for files does not depend on a workspace that has gone.
      if (bar && bar !== 'off') return isAsked && refuse('files-unavailable', bar)
      return proposal.change !== undefined || mayDiffer(conversation.projector.state, aim)
    },

    async escort(writer, proposal, request, commit) {
      const aim = aimOf(writer.conversation, proposal, request) as Aim
      const choice = parse(choiceInput, request.input ?? {}) as Choice
      const { operation, change } = proposal
      const outcome = await restores.restore(writer, aim, choice, async (restore) => {
        const wrote = restore.restored.length > 0
        // Paging and a restore alone are steps only when they write. Any other names even an empty restore, so that
        // its undo takes along the files of the turns that follow it.
        const named = wrote || (change && operation?.op !== 'select') ? restore.manifest : undefined
        const alone = operation?.op === 'files' ? operation : { op: 'files' as const }
        const done = await commit(named, wrote && !change ? alone : undefined)
        return done instanceof Refusal ? done : tell(done, restore, request.language ?? 'en')
      })
      if (!('aborted' in outcome)) return outcome
      return outcome.aborted === 'disk-full' ? refuse('disk-full') : refuse('files-store', outcome.detail)
    },

    get: {
      '/files': reading(service, listInput, (conversation, input, { language }) => list(conversation, input, language)),
      '/files/progress': reading(service, progressInput, ({ header }, { seen }, { signal }) =>
        nextProgress(files, header.id, seen, signal),
      ),
    },

    subcommands: [
      {
        name: 'list-files',
        words: ['seq?'],
        run: asking(service, async (conversation, input, language) => {
          const preview = await list(conversation, input, language)
          return preview instanceof Refusal ? preview : previewText(preview, language)
        }),
      },
    ],
  }
}
