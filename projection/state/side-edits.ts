/**
 * Replacements in texts that are no messages, such as an instruction or the title. Of DSH's own, the fold knows only an
 * id: the host reads them from the log, and has DSH take on their new wording.
 */
import * as z from 'zod'
import { splice } from '../log/needle.ts'
import { positions, spansAt } from '../log/positions.ts'
import type { Steering } from './logged.ts'

export const sideEditSchema = z.object({ id: z.string(), at: positions, replace: z.string() })

/** Its positions count in the text as the earlier edits left it. */
export type SideEdit = z.output<typeof sideEditSchema>

export const withSideEdits = (edits: readonly SideEdit[], id: string, text: string): string =>
  edits.reduce((read, edit) => (edit.id === id ? splice(read, spansAt(edit.at), () => edit.replace) : read), text)

export const askedId = (what: 'instruction' | 'wording', { source }: Steering): string => `${what} ${source}`

export class SideEdits {
  all: readonly SideEdit[] = []
  /** The record that last changed them, and what they were until then. */
  latest: { seq: number; before: readonly SideEdit[] } | undefined

  read(id: string, text: string): string {
    return withSideEdits(this.all, id, text)
  }

  /** As it now reads. */
  instructionOf(steering: Steering): string | undefined {
    return steering.instruction && this.read(askedId('instruction', steering), steering.instruction)
  }

  /** Returns those that these take the place of. */
  set(seq: number, edits: readonly SideEdit[]): readonly SideEdit[] {
    const before = this.all
    this.latest = { seq, before }
    this.all = edits
    return before
  }
}
