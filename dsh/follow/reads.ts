/**
 * DSH lets the model change a file only at a version that it has observed, and keeps that in a tracker with no reset.
 * So each observation is noted here with its call, and a change goes through only while the model still sees that call.
 */

import { sep } from 'node:path'
import type { FsTarget } from '@deepseek-ai/dsh-fs'
import { listen, listenFirst, serviceOf } from '../services.ts'
import { type Conversation, LiveConversation } from '../sessions/conversation.ts'
import type { Conversations } from '../sessions/conversations.ts'
import type { Agent, Context, Session } from '../types.ts'
import type { Difference, FollowedState } from './followed-state.ts'
import { recentMoves } from './setting.ts'

interface Actor {
  agent?: Agent
  callId?: string
  rootCallId?: string
}

interface Observation {
  version: string
  callId: string | undefined
  /** The length of the log at the time. A provider may use a call's id again in a later turn. */
  seq: number
  /** For an edit, which shows only a part of the file: the version that it changed. */
  base: string | undefined
}

interface ObservedFile {
  path: string
  observations: Observation[]
}

/** Whether the model reads the result of an observation's call as it was logged, or is about to. */
function sightOf({ projector }: Conversation): (observation: Observation) => boolean {
  const whole = new Set(
    projector.lines.flatMap(({ message, anchor }) => (message === anchor.original.message ? [anchor.original] : [])),
  )
  const results = projector.state.messages.all.filter(
    (logged) => logged.kind === 'result' && logged.original === logged,
  )
  return ({ seq, callId }) => {
    const result = results.find((each) => each.seq >= seq && each.message.source.callId === callId)
    return result ? whole.has(result) : projector.shows(seq - 1)
  }
}

function knows({ observations }: ObservedFile, version: string | undefined, sees: ReturnType<typeof sightOf>): boolean {
  const known = new Set<string | undefined>([undefined])
  for (const each of observations) if (known.has(each.base) && sees(each)) known.add(each.version)
  return known.has(version)
}

export class Reads implements FollowedState {
  readonly #files = new WeakMap<Session, Map<string, ObservedFile>>()
  readonly #edited = new WeakMap<Actor, string | undefined>()

  constructor(
    private readonly ctx: Context,
    private readonly conversations: Conversations,
  ) {
    // DSH's own listeners answer without asking further.
    listenFirst(ctx, 'fs/write-intent', async (target, actor, next) => {
      const intent = await next()
      const isUnread = intent?.kind === 'replaceIfVersion' && this.#isUnread(target, actor, intent.version)
      // DSH refuses this intent for a file that exists, and asks for a read.
      return isUnread ? { kind: 'createIfAbsent' } : intent
    })
    listenFirst(ctx, 'fs/edit-intent', async (target, actor, next) => {
      const intent = await next()
      if (intent && this.#isUnread(target, actor, intent.version)) {
        throw new Error(`"${target.displayPath}" has not been read in this conversation. Read it, then edit it.`)
      }
      if (actor) this.#edited.set(actor, intent?.version)
      return intent
    })
    listen(ctx, 'fs/observed', (target, seen, actor) => 'version' in seen && this.#note(target, seen.version, actor))
  }

  /** The model must read these files again before it changes them. */
  async forget(agent: Agent, absolutePaths: readonly string[]): Promise<void> {
    const files = this.#files.get(agent.session)
    const fs = serviceOf(this.ctx, 'fs', agent)
    if (!files || !fs) return
    const targets = await Promise.allSettled(absolutePaths.map((path) => fs.resolve(path)))
    for (const target of targets) if (target.status === 'fulfilled') files.delete(target.value.targetKey)
  }

  difference(conversation: Conversation): Difference | undefined {
    const files = conversation instanceof LiveConversation ? this.#files.get(conversation.session) : undefined
    const moves = files && recentMoves(conversation)
    if (!moves) return undefined
    const { timeline } = conversation.projector.state
    const sees = sightOf(conversation)
    const paths = [...files.values()].flatMap((file) => {
      const last = file.observations.at(-1)
      const step = last && timeline.headAt(last.seq - 1).logged
      const cut = step && timeline.holdsAt(moves.first.left, step) && !timeline.holds(step)
      return cut && !knows(file, last.version, sees) ? [file.path] : []
    })
    return paths.length > 0 ? { kind: 'reads', outcome: 'back', paths } : undefined
  }

  /** Any conversation can get its first operation later, so this alone is done for all. */
  #note({ targetKey, displayPath }: FsTarget, version: string, actor: Actor | undefined): void {
    const session = actor?.agent?.session
    if (!session) return
    const files = this.#files.get(session) ?? new Map<string, ObservedFile>()
    const workspace = `${session.header.cwd}${sep}`
    const path = displayPath.startsWith(workspace) ? displayPath.slice(workspace.length) : displayPath
    const file = files.get(targetKey) ?? { path, observations: [] }
    const callId = actor.rootCallId ?? actor.callId
    file.observations.push({ version, callId, seq: session.seq, base: this.#edited.get(actor) })
    this.#files.set(session, files.set(targetKey, file))
  }

  #isUnread({ targetKey }: FsTarget, actor: Actor | undefined, version: string): boolean {
    const changed = this.conversations.changed(actor?.agent?.session)
    if (!changed) return false
    const file = this.#files.get(changed.session)?.get(targetKey)
    return !file || !knows(file, version, sightOf(changed))
  }
}
