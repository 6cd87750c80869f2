/** Restores of files, tied to the log: a restore stands if and only if a record names its manifest. */
import { join } from 'node:path'
import type { Course } from '../../workspace/restore/file-head.ts'
import type { Choice } from '../../workspace/restore/plan.ts'
import type { Restore } from '../../workspace/restore/restorer.ts'
import type { Aborted, Preview } from '../../workspace/workspaces.ts'
import type { Host } from '../host.ts'
import type { Conversation } from '../sessions/conversation.ts'
import type { Writer } from '../sessions/writer.ts'
import type { Agent, Context, Session, UserMessage } from '../types.ts'
import { type Aim, callsLeft, courseOf, mayDiffer } from './course.ts'
import { noteOf } from './note.ts'
import type { WorkspaceFiles } from './workspace-files.ts'

const isRecorded = ({ projector }: Conversation, manifest: string | undefined): boolean =>
  manifest !== undefined && projector.state.records.applied.some(({ files }) => files === manifest)

const courseTo = ({ projector, header }: Conversation, aim: Aim): Course =>
  courseOf(projector.state, aim, header.cwd ?? '')

const NOTHING: Preview = { verdicts: [], gaps: [] }

export class Restores {
  readonly #host: Host
  readonly #files: WorkspaceFiles
  #recovered: Promise<void> | undefined
  /** By session: the files of a failed attempt on their way back. */
  readonly #returning = new Map<string, Promise<void>>()

  constructor(ctx: Context, host: Host, files: WorkspaceFiles) {
    this.#host = host
    this.#files = files
    ctx.inject(['sessionQuery', 'sessionPersistence'], () => void this.#recover())
    ctx.on(
      'session/event',
      (session, event) => {
        if (event.type === 'turn/end' && host.conversations.of(session)?.inUse) this.#returnFromAttempt(session)
      },
      { global: true },
    )
    host.preStep.before('files settle', ({ agent }) => this.settled(agent.id))
    host.preStep.after('note on files', async (decision, { agent }) => {
      if (!decision.messages.some(({ source }) => source.kind === 'user')) return decision
      const note = await this.#noteFor(agent).catch((error) => files.report(error))
      return note ? { ...decision, messages: [...decision.messages, note] } : decision
    })
  }

  /** Resolves once no restore that nobody waits for is under way in the session. */
  async settled(sessionId: string): Promise<void> {
    await this.#recovered
    await this.#returning.get(sessionId)
  }

  /** By the journal alone. */
  async differing(conversation: Conversation, aim: Aim): Promise<{ path: string; kept: boolean }[]> {
    if (!mayDiffer(conversation.projector.state, aim)) return []
    return this.#files.thread.ask('differing', courseTo(conversation, aim))
  }

  async preview(conversation: Conversation, root: string, aim: Aim, choice: Choice, diffOf?: string): Promise<Preview> {
    await this.settled(conversation.header.id)
    if (!mayDiffer(conversation.projector.state, aim)) return diffOf === undefined ? NOTHING : { ...NOTHING, diff: '' }
    return this.#files.thread.ask('preview', root, courseTo(conversation, aim), choice, diffOf)
  }

  /** Writes the files. Disposing of the answer puts them back, unless a record names their manifest by then. */
  async restore(writer: Writer, aim: Aim, choice: Choice): Promise<(Restore & AsyncDisposable) | Aborted> {
    const { thread, accounts } = this.#files
    const { agent, conversation } = writer
    const { follower } = this.#host
    await this.#recover()
    await follower.stopWork(agent, callsLeft(conversation.projector.state, aim))
    const owner = await accounts.ownerOf(agent.session)
    const restore = await thread.ask('restore', owner, courseTo(conversation, aim), choice)
    if ('aborted' in restore) return restore
    const settle = async (): Promise<void> => {
      const stands = restore.restored.length === 0 || isRecorded(conversation, restore.manifest)
      await thread.ask('settle', restore.id, stands).catch((error) => this.#files.report(error))
    }
    const paths = restore.restored.map(({ path }) => join(owner.root, path))
    try {
      await follower.markUnread(agent, paths)
    } catch (error) {
      await settle()
      throw error
    }
    return { ...restore, [Symbol.asyncDispose]: settle }
  }

  /** Settles what a crash or a failed rollback has left. What cannot be settled now is tried before the next restore. */
  #recover(): Promise<void> {
    const { thread } = this.#files
    const recover = async (): Promise<void> => {
      for (const { id, session, manifest } of thread.hasMarkers ? await thread.ask('unsettled') : []) {
        const conversation = session && manifest ? await this.#host.read(session) : undefined
        // Without its log, a restore that was finished is better left as the user asked for it.
        await thread.ask('settle', id, conversation ? isRecorded(conversation, manifest) : manifest !== undefined)
      }
    }
    this.#recovered = Promise.resolve(this.#recovered)
      .then(recover)
      .catch((error) => this.#files.report(error))
    return this.#recovered
  }

  /** When an attempt comes to nothing the head goes back, and files that went along with it go back too. */
  #returnFromAttempt(session: Session): void {
    const putBack = async (): Promise<void> => {
      const { attempts, turns, records, timeline } = this.#host.conversations.of(session)?.projector.state ?? {}
      const attempt = attempts?.all.at(-1)
      if (!attempt || !timeline || attempt.turn !== turns?.current || attempt.turn?.ending !== 'abandoned') return
      const manifest = records?.applied.findLast(({ id }) => id === attempt.id)?.files
      const writer = manifest && (await this.#host.open(session.id))
      if (!writer) return
      const aim = { node: timeline.head, reverse: { manifests: [manifest], follow: true } }
      const outcome = await this.restore(writer, aim, {})
      if ('aborted' in outcome) return
      await using restore = outcome
      if (restore.restored.length > 0)
        await writer.write({ operation: { op: 'files', of: attempt.id }, author: 'user', files: restore.manifest })
    }
    const returning = Promise.resolve(this.#returning.get(session.id))
      .then(putBack)
      .catch((error) => this.#files.report(error))
      .finally(() => this.#returning.get(session.id) === returning && this.#returning.delete(session.id))
    this.#returning.set(session.id, returning)
  }

  async #noteFor({ session }: Agent): Promise<UserMessage | undefined> {
    const conversation = this.#host.conversations.of(session)
    if (!conversation?.inUse || conversation.isSubagent) return undefined
    const aim = { node: conversation.projector.view.head }
    if (!mayDiffer(conversation.projector.state, aim)) return undefined
    const place = this.#files.placeOf(session.header)
    if (place.root === undefined || place.bar) return undefined
    const differing = await this.differing(conversation, aim)
    if (differing.length === 0) return undefined
    // The user may have put some of them back by hand.
    const { verdicts } = await this.preview(conversation, place.root, aim, {})
    const listed = new Set(verdicts.map(({ path }) => path))
    const pathsOf = (kept: boolean): string[] =>
      differing.flatMap((file) => (file.kept === kept && listed.has(file.path) ? [file.path] : []))
    return listed.size > 0 ? noteOf(pathsOf(true), pathsOf(false)) : undefined
  }
}
