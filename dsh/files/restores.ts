/** Restores of files, tied to the log: a restore stands if and only if a record names its manifest. */

import { join } from 'node:path'
import { Queues } from '../../workspace/queues.ts'
import type { Difference } from '../../workspace/restore/differing.ts'
import type { Destination } from '../../workspace/restore/steps.ts'
import type { Choice } from '../../workspace/restore/verdict.ts'
import type { Aborted, Preview, Restore } from '../../workspace/workspaces.ts'
import type { ParkedWork } from '../follow/contract.ts'
import type { Host } from '../host.ts'
import { listen } from '../services.ts'
import type { Conversation } from '../sessions/conversation.ts'
import type { Writer } from '../sessions/writer.ts'
import type { Agent, Context, Session, UserMessage } from '../types.ts'
import { callsLeft, destinationOf, type FileTarget, isRearranged, mayDiffer } from './destination.ts'
import { noteOf } from './note.ts'
import { keepNamedPoints, keepStoreTidy } from './upkeep.ts'
import type { WorkspaceFiles } from './workspace-files.ts'

const isRecorded = ({ projector }: Conversation, manifest: string | undefined): boolean =>
  manifest !== undefined && projector.state.records.applied.some(({ files }) => files === manifest)

const destinationTo = ({ projector, header }: Conversation, target: FileTarget): Destination =>
  destinationOf(projector.state, target, header.cwd ?? '')

const NOTHING: Preview = { verdicts: [], gaps: [], git: [] }

export class Restores {
  readonly #host: Host
  readonly #files: WorkspaceFiles
  #recovered: Promise<void> | undefined
  /** By session: the files of a failed attempt on their way back. */
  readonly #returning = new Queues()

  constructor(ctx: Context, host: Host, files: WorkspaceFiles) {
    this.#host = host
    this.#files = files
    ctx.inject(['sessionQuery', 'sessionPersistence'], () => void this.#recover())
    listen(ctx, 'session/event', (session, event) => {
      if (event.type === 'turn/end' && host.conversations.of(session)?.inUse) this.#returnFromAttempt(session)
    })
    keepStoreTidy(ctx, files)
    keepNamedPoints(ctx, host.conversations, files)
    host.preStep.before('files settle', ({ agent }) => this.settled(agent.id))
    host.preStep.after('note on files', async (decision, { agent }) => {
      const isPrompted = decision.messages.some(({ source }) => source.kind === 'user')
      const note = await this.#goOn(agent, isPrompted).catch((error) => files.report(error))
      return note ? { ...decision, messages: [...decision.messages, note] } : decision
    })
  }

  /** Resolves once no restore that nobody waits for is under way in the session. */
  async settled(sessionId: string): Promise<void> {
    await this.#recovered
    await this.#returning.ended(sessionId)
    await this.#files.capture.caughtUp()
  }

  /** By hashes alone. With `isGoingOn`, what the user has put back by hand counts as restored from now on. */
  async differing(
    conversation: Conversation,
    root: string,
    target: FileTarget,
    isGoingOn = false,
  ): Promise<Difference[]> {
    if (!mayDiffer(conversation.projector.state, target)) return []
    return this.#files.thread.ask('differing', root, destinationTo(conversation, target), isGoingOn)
  }

  stoppedBy(conversation: Conversation, target: FileTarget): Promise<ParkedWork[]> {
    return this.#host.follower.parking.startedBy(conversation, callsLeft(conversation.projector.state, target))
  }

  async preview(
    conversation: Conversation,
    root: string,
    target: FileTarget,
    choice: Choice,
    diffOf?: string,
  ): Promise<Preview> {
    await this.settled(conversation.header.id)
    if (!mayDiffer(conversation.projector.state, target))
      return diffOf === undefined ? NOTHING : { ...NOTHING, diff: '' }
    return this.#files.thread.ask('preview', root, destinationTo(conversation, target), choice, diffOf)
  }

  /** Writes the files. Disposing of the answer puts them back, unless a record names their manifest by then. */
  async restore(writer: Writer, target: FileTarget, choice: Choice): Promise<(Restore & AsyncDisposable) | Aborted> {
    const { thread, accounts, capture } = this.#files
    const { agent, conversation } = writer
    const { follower } = this.#host
    await this.#recover()
    const owner = await accounts.ownerOf(agent.session)
    if ((await this.stoppedBy(conversation, target)).length > 0) {
      // What is stopped cannot be started again, so a restore that is going to be refused is refused before that.
      const aborted = await thread.ask('rehearse', owner, destinationTo(conversation, target), choice)
      if (aborted) return aborted
      await follower.parking.stopStartedBy(writer, callsLeft(conversation.projector.state, target))
    }
    await capture.caughtUp()
    const restore = await thread.ask('restore', owner, destinationTo(conversation, target), choice)
    if ('aborted' in restore) return restore
    const settle = async (): Promise<void> => {
      const stands = restore.restored.length === 0 || isRecorded(conversation, restore.manifest)
      await thread.ask('settle', restore.id, stands).catch((error) => this.#files.report(error))
    }
    const paths = restore.restored.map(({ path }) => join(owner.root, path))
    try {
      await follower.reads.forget(agent, paths)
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
      for (const { id, session, manifest } of this.#files.mayHaveUnsettled ? await thread.ask('unsettled') : []) {
        const conversation = session && manifest ? await this.#host.conversations.read(session) : undefined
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
      const target = { node: timeline.head, reverse: { manifests: [manifest], follow: true }, isUnasked: true }
      const outcome = await this.restore(writer, target, {})
      if ('aborted' in outcome) return
      await using restore = outcome
      if (restore.restored.length > 0)
        await writer.write({ operation: { op: 'files', of: attempt.id }, author: 'user', files: restore.manifest })
    }
    this.#returning.run(session.id, putBack).catch((error) => this.#files.report(error))
  }

  /** As a turn starts, finds out which files are not as the conversation has them. Returns what the model is to be told. */
  async #goOn({ session }: Agent, isPrompted: boolean): Promise<UserMessage | undefined> {
    const conversation = this.#host.conversations.of(session)
    if (!conversation?.inUse || conversation.isSubagent) return undefined
    const { state, view } = conversation.projector
    const attempt = state.turns.isOpened ? undefined : state.attempts.running
    const target = { node: view.head, keeps: attempt?.keeps }
    if (!(isPrompted || attempt) || !mayDiffer(state, target)) return undefined
    const { root, unavailable } = this.#files.placeOf(session.header)
    if (root === undefined || unavailable) return undefined
    const differences = await this.differing(conversation, root, target, true)
    // A regenerate repeats its request as it was, unless that has been rearranged or other turns will be built on it.
    const isNewRequest = state.runs.current?.kind === 'replay' || (!attempt?.continues && isRearranged(state))
    return isPrompted || isNewRequest ? noteOf(view, differences) : undefined
  }
}
