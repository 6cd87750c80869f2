/** The messages with which background work wakes its agent. Only a subagent's names the work in its source. */
import { randomUUID } from 'node:crypto'
import { type Message, textOf } from '../../projection/index.ts'
import { isFrom } from './events.ts'

const JOB = /^background job (\S+)/
const REMINDER = /\nschedule_id_json: "([^"]+)"/
const BATCH = /(?<=\nreminders_json: )[^\n]+/

function remindersOf(message: Message): { schedule_id: string }[] {
  return isFrom(message.source, 'schedule') ? JSON.parse(BATCH.exec(textOf(message))?.[0] ?? '[]') : []
}

/** The ids of the work that a message reports on: none for any other message, several for a batch of reminders. */
export function workOf(message: Message): string[] {
  const { source } = message
  const { senderSessionId } = source as { senderSessionId?: string }
  if (senderSessionId) return [senderSessionId]
  const wording = isFrom(source, 'tool-jobs') ? JOB : isFrom(source, 'schedule') && REMINDER
  const id = wording ? wording.exec(textOf(message))?.[1] : undefined
  return id ? [id] : remindersOf(message).map((reminder) => reminder.schedule_id)
}

/** Recurring schedules that are due together come in one message. This gives one message for each. */
export function unbatch(message: Message): Message[] {
  const reminders = remindersOf(message)
  if (reminders.length < 2) return [message]
  return reminders.map((reminder) => {
    const text = textOf(message).replace(BATCH, () => JSON.stringify([reminder]))
    return { ...message, id: randomUUID(), content: [{ type: 'text', text }] }
  })
}
