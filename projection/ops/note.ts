import * as z from 'zod'
import { isBlank, textBlock, writtenMessage } from '../log/message.ts'
import { stored } from '../log/record.ts'
import { LoggedMessage } from '../state/logged.ts'
import type { Note } from '../state/notes.ts'
import { between, must, text } from './fields.ts'
import { declare, type Folding } from './operation.ts'

const LONGEST = 50_000
const DEEPEST = 100

export const storedNote = z.object({ text: stored.text, depth: z.int().min(1) })

export function noteOf({ view, id, seq, time }: Folding, { text, depth }: z.output<typeof storedNote>): Note {
  const message = writtenMessage(`${id}:note`, 'user', [textBlock(text)])
  const logged = new LoggedMessage({ seq, time, kind: 'standing', message }, { turn: view.state.turns.current })
  return { text, depth, logged }
}

export const note = declare({
  name: 'note',
  /** Without a note, none stands any more. */
  record: z.object({ note: storedNote.optional() }),

  change: (folding, { note }) => ({ note: note ? noteOf(folding, note) : null }),

  request: {
    fields: { text: text.max(LONGEST, must('length', 0, LONGEST)), depth: between(1, DEEPEST).optional() },
    plan({ view }, { text, depth = 1 }) {
      if (isBlank(text)) return view.note ? {} : undefined
      return text === view.note?.text && depth === view.note.depth ? undefined : { note: { text, depth } }
    },
  },
})
