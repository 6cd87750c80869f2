/** The reminders with which schedules wake their agent. They name their schedules in fields of JSON. */
import { randomUUID } from 'node:crypto'
import type { MessageId } from '@deepseek-ai/dsh-llm'
import { textOf } from '../../projection/index.ts'
import { fromDsh, type UserMessage } from '../types.ts'

const REMINDER = /\nschedule_id_json: "([^"]+)"/
const BATCH = /(?<=\nreminders_json: )[^\n]+/

const remindersOf = (message: UserMessage): { schedule_id: string }[] =>
  message.source.kind === 'schedule' ? JSON.parse(BATCH.exec(textOf(fromDsh(message)))?.[0] ?? '[]') : []

export function schedulesOf(reminder: UserMessage): string[] {
  const id = REMINDER.exec(textOf(fromDsh(reminder)))?.[1]
  return id ? [id] : remindersOf(reminder).map((each) => each.schedule_id)
}

/** Recurring schedules that are due together come in one message. This gives one message for each. */
export function unbatch(message: UserMessage): UserMessage[] {
  const reminders = remindersOf(message)
  if (reminders.length < 2) return [message]
  return reminders.map((reminder) => {
    const text = textOf(fromDsh(message)).replace(BATCH, () => JSON.stringify([reminder]))
    return { ...message, id: randomUUID() as MessageId, content: [{ type: 'text', text }] }
  })
}
