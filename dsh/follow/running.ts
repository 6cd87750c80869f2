/** DSH's three kinds of background work, each as what runs of it and how it is stopped. */
import type { JobId } from '@deepseek-ai/dsh-jobs'
import type { ScheduleId } from '@deepseek-ai/dsh-schedule'
import { agentOf, serviceOf } from '../services.ts'
import type { Agent, Context, SessionId } from '../types.ts'
import type { ParkedWork } from './contract.ts'
import type { Start } from './work-log.ts'

interface Runner {
  /** Of `ids`, those that still run. Without an agent, the session is not loaded. */
  running(ctx: Context, sessionId: SessionId, ids: string[]): string[] | Promise<string[]>
  /** Resolves once the work has ended. */
  stop(ctx: Context, agent: Agent, id: string): Promise<unknown>
}

/** Longer than DSH gives a command between asking it to end and killing it. */
const JOB_END_MS = 15_000

const RUNNERS: Record<ParkedWork['kind'], Runner> = {
  job: {
    running(ctx, sessionId, ids) {
      const agent = agentOf(ctx, sessionId)
      const jobs = agent && serviceOf(ctx, 'jobs', agent)
      const alive = jobs?.list(sessionId).filter(({ status }) => status === 'running' || status === 'stopping') ?? []
      return ids.filter((id) => alive.some((job) => job.id === id))
    },
    async stop(ctx, agent, id) {
      const jobs = serviceOf(ctx, 'jobs', agent)
      jobs?.kill(id as JobId, agent.id, 'its turn was left')
      return jobs?.wait(id as JobId, JOB_END_MS, agent.id)
    },
  },
  subagent: {
    running: (ctx, _sessionId, ids) => ids.filter((id) => agentOf(ctx, id)),
    stop: async (ctx, agent, id) => serviceOf(ctx, 'subagents', agent)?.drainChildren(agent, [id as SessionId]),
  },
  schedule: {
    async running(ctx, sessionId, ids) {
      const active = (await ctx.get('schedule')?.list({ sessionId })) ?? []
      return ids.filter((id) => active.some((schedule) => schedule.id === id))
    },
    stop: async (ctx, agent, id) => ctx.get('schedule')?.delete({ sessionId: agent.id, id: id as ScheduleId }),
  },
}

export async function stillRunning(ctx: Context, sessionId: SessionId, starts: readonly Start[]): Promise<Start[]> {
  const ids = Object.entries(RUNNERS).map(([kind, runner]) => {
    const own = starts.flatMap((start) => (start.kind === kind ? [start.id] : []))
    return own.length > 0 ? runner.running(ctx, sessionId, own) : []
  })
  const running = new Set((await Promise.all(ids)).flat())
  return starts.filter(({ id }) => running.has(id))
}

export const stop = (ctx: Context, agent: Agent, { kind, id }: Pick<Start, 'kind' | 'id'>): Promise<unknown> =>
  RUNNERS[kind].stop(ctx, agent, id)
