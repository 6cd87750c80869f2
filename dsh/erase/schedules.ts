/** DSH keeps schedules outside the logs, and a reminder would bring the text back to the model. */
import type { StoredSchedule } from '@deepseek-ai/dsh-session'
import type { Context } from '../types.ts'
import type { Mask } from './mask.ts'

function masked(task: StoredSchedule, mask: Mask): StoredSchedule {
  const copy = structuredClone(task)
  copy.record.title = mask.text(copy.record.title)
  for (const holder of [copy.record, ...(copy.deliveryHistory?.records ?? [])]) {
    holder.prompt &&= mask.text(holder.prompt)
  }
  return copy
}

/** Answers how often a session's schedules hold the text. DSH's own `update` refuses one that has ended. */
export async function maskSchedules(ctx: Context, sessionId: string, mask: Mask, dryRun = false): Promise<number> {
  const schedule = ctx.get('schedule')
  if (!schedule) return 0
  const tasks = (await schedule.getDomain()).table('tasks')
  async function maskAll(): Promise<number> {
    let count = 0
    for (const [id, task] of [...tasks.entries()].filter(([, one]) => one.sessionId === sessionId)) {
      const before = mask.count
      const after = masked(task, mask)
      count += mask.count - before
      if (mask.count > before && !dryRun) await tasks.put(id, after)
    }
    return count
  }
  return dryRun ? maskAll() : schedule.serialize(maskAll)
}
