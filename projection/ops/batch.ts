/** Several changes as one record and one step of undo. Each sees what those before it have done. */
import * as z from 'zod'
import { parseJson } from '../log/json-text.ts'
import type { Change } from '../state/change.ts'
import { Perspective } from '../state/perspective.ts'
import { deletion } from './delete.ts'
import { edit } from './edit.ts'
import { choice, must, object, parse } from './fields.ts'
import { type Declared, declare } from './operation.ts'
import { pin } from './pin.ts'
import { Refusal } from './refusal.ts'
import { restore } from './restore.ts'
import { retract } from './retract.ts'

const LIMIT = 5000
const MEMBERS = { edit, retract, delete: deletion, restore, pin } as unknown as Record<MemberName, Declared>

const NAMES = ['edit', 'retract', 'delete', 'restore', 'pin'] as const
type MemberName = (typeof NAMES)[number]

const member = object({ op: choice(...NAMES) })
const recordOf = (op: MemberName) => MEMBERS[op].record.safeExtend({ op: z.literal(op) })
const memberRecord = z.discriminatedUnion('op', [recordOf(NAMES[0]), ...NAMES.slice(1).map(recordOf)])
const LIST = must('list', 0, LIMIT)

/** A command line has the list as JSON text. */
const fromText = (value: unknown): unknown => (typeof value === 'string' ? (parseJson(value) ?? value) : value)

/** The change of a list that has just been planned, which had to work it out on the way. */
const planned = new WeakMap<object, Change>()

export const batch = declare({
  name: 'batch',
  record: z.object({ operations: z.array(memberRecord as unknown as z.ZodType<{ op: MemberName }>) }),

  change(folding, { operations }): Change | undefined {
    const known = planned.get(operations)
    if (planned.delete(operations)) return known
    const view = new Perspective(folding.view.state)
    const within = { ...folding, view }
    for (const operation of operations) {
      const made = MEMBERS[operation.op].change(within, operation)
      if (!made) return undefined
      view.suppose(made)
    }
    return view.supposed()
  },

  request: {
    fields: { operations: z.preprocess(fromText, z.array(z.unknown(), LIST).max(LIMIT, LIST)) },
    plan(before, input) {
      const view = new Perspective(before.view.state)
      const planning = { ...before, view }
      const folding = { view, id: '', seq: Infinity, time: 0, author: before.author }
      const operations: { op: MemberName }[] = []
      for (const [index, given] of input.operations.entries()) {
        const named = parse(member, given)
        if (named instanceof Refusal) return named.within(index)
        const { input, request, change } = MEMBERS[named.op]
        const fields = parse(input, given)
        const record = fields instanceof Refusal ? fields : request?.plan(planning, fields)
        if (record instanceof Refusal) return record.within(index)
        const made = record && change(folding, record)
        if (!made || request?.idle?.(view, made)) continue
        view.suppose(made)
        operations.push({ op: named.op, ...record })
      }
      planned.set(operations, view.supposed())
      return operations.length > 0 ? { operations } : undefined
    },
    answer: (_, record) => ({ count: record?.operations.length ?? 0 }),
  },
})
