/** Takes a session's log out of DSH's hands while it is rewritten: unloaded, locked against other processes, and not loaded again. */
import { Queues } from '../../workspace/queues.ts'
import type { Patches } from '../patches.ts'
import { agentOf } from '../services.ts'
import type { Conversations } from '../sessions/conversations.ts'
import type { Agent, Context, SessionId } from '../types.ts'
import { notErased } from './not-erased.ts'

export class LogLocks {
  /** By session: its loads and rewrites. */
  readonly #queues = new Queues()

  constructor(
    private readonly ctx: Context,
    private readonly patches: Patches,
    private readonly conversations: Conversations,
  ) {
    // A prompt that meets the lock would fail. It waits instead.
    patches.onService('agents.resume', (native, options) =>
      this.#queues.run(options.resumeSessionId, () => native(options)),
    )
  }

  /** Whether unloading the session would cut something short: a turn, a run, a compaction, a command or a subagent. */
  async isAtWork(id: string): Promise<boolean> {
    const agent = agentOf(this.ctx, id)
    if (!agent) return false
    const asked = { sessionId: agent.id }
    const activities = await this.ctx.waterfall('workspace/session-activity', asked, async () => [])
    // A schedule is stored, and loads its session when it is due.
    return activities.some(({ kind }) => kind !== 'schedule') || this.#isBusy(agent)
  }

  /** Runs `rewrite` while no process can write to the log in `folder`. */
  hold(id: string, folder: string, rewrite: () => Promise<void>): Promise<void> {
    return this.#queues.run(id, async () => {
      if (await this.isAtWork(id)) throw notErased('at-work')
      await this.#unload(id)
      const lease = await this.ctx.get('sessionPersistence')?.acquireLease?.(id, undefined, folder)
      if (!lease) throw notErased('failed')
      try {
        await rewrite()
      } finally {
        await lease.release()
      }
    })
  }

  /** DSH unloads a subagent as soon as it has nothing left to do. */
  #isBusy(agent: Agent): boolean {
    const conversation = this.conversations.of(agent.session)
    const isInRun = conversation?.inUse && conversation.projector.state.runs.current?.running
    return Boolean(agent.phase.kind !== 'idle' || isInRun || conversation?.isSubagent)
  }

  async #unload(id: string): Promise<void> {
    const agent = agentOf(this.ctx, id)
    if (!agent && !this.ctx.sessions.get(id as SessionId)) return
    // Only the session controller loads a session again when it is wanted.
    const dispose = this.ctx.get('sessionController') && lifecycleOf(this.ctx, id)
    if (!agent || !dispose) throw notErased('restart')
    // Unloading gives up whatever the log did not take.
    await this.ctx.sessions.flush(agent.session)
    if (this.#isBusy(agent)) throw notErased('at-work')
    const restores = [
      this.patches.on('agent.cancel', agent, (native, cause) => native(cause, { keepInbox: true })),
      // DSH would accept a prompt for an agent that is half gone, and lose it.
      this.patches.on('agent.send', agent, () => {
        throw new Error('The log of this session is being rewritten. Send the message again.')
      }),
    ]
    try {
      await dispose()
    } finally {
      for (const restore of restores) restore()
    }
  }
}

/**
 * What unloads an agent. DSH's controller drops the handle that it is given, but the plugin that made the agent holds
 * this effect, also where it did so before this plugin was installed.
 */
function lifecycleOf(ctx: Context, id: string): (() => unknown) | undefined {
  const fibers = [...ctx.registry.values()].flatMap((runtime) => [...runtime.fibers])
  const effects = fibers.flatMap((fiber) => [...fiber._disposables])
  return effects.find(
    (effect) => Reflect.get(effect, Symbol.for('cordis.effect'))?.label === `agentLoop.lifecycle(${id})`,
  )
}
