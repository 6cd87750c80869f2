/**
 * Records of formats 1 and 2, as format 3 says the same. A stored record keeps its meaning for ever, since later
 * messages were built on it. So where a rule has changed, the converted record has a field that asks for the old one.
 */
import * as z from 'zod'

type Fields = Record<string, unknown>

/** The fields of each operation. Any other was ignored, and stays so when a later format gives it a meaning. */
const FORMAT_1: Record<string, string> = {
  edit: 'target part text role placeholder',
  retract: 'target placeholder',
  delete: 'target placeholder',
  'remove-image': 'target index placeholder',
  replace: 'target rest role text placeholder',
  restore: 'target',
  mark: 'target queued',
  regenerate: 'target head wholeTurn',
  select: 'target',
  undo: 'of',
  redo: 'of',
  cancel: 'of',
  inherit: 'head carried overlays',
}

const ADDED_BY_2: Record<string, string> = {
  edit: 'callId without',
  retract: 'removedFiles',
  replace: 'ends without',
  restore: 'lastChange',
  regenerate: 'instruction provider model keepLater',
  select: 'head',
  undo: 'head',
  inherit: 'layered',
  continue: 'target head instruction provider model seams',
  insert: 'target role text after unless',
  pin: 'target pinned',
  batch: 'operations',
  substitute: 'changes count placeholder alike',
  'clear-results': 'results placeholder',
  files: 'target of',
  adopt: 'message kind inserted after unless',
  void: 'of',
}

const pairs = z.array(z.tuple([z.string(), z.unknown()]))

const CONVERSIONS: Record<string, (fields: Fields) => Fields> = {
  regenerate: (fields) => ({
    ...fields,
    fresh: true,
    keepLater: fields.keepLater === true ? 'path' : fields.keepLater,
  }),
  continue: (fields) => ({ ...fields, join: 'spaced' }),
  insert: (fields) => ({ ...fields, everywhere: true }),
  'clear-results': (fields) => ({ ...fields, whole: true }),
  adopt: ({ after, unless, message, ...fields }) => ({
    ...fields,
    message: upgradeMessage(message),
    follows: { after, unless },
  }),
  inherit: ({ head, carried, overlays, layered = [] }) => ({
    head: { id: head, carried },
    overlays: pairs
      .safeParse(overlays)
      .data?.map(([id, layer]): unknown => [id, { layers: [layer] }])
      .concat(layered),
  }),
}

/** Undefined when that format has no such operation. */
export function upgradeRecord(format: number, record: Fields): Fields | undefined {
  const op = String(record.op)
  const tables = (format === 1 ? [FORMAT_1] : [FORMAT_1, ADDED_BY_2]).filter((table) => Object.hasOwn(table, op))
  if (tables.length === 0) return undefined
  const names = tables.flatMap((table) => table[op]?.split(' ') ?? [])
  const fields = Object.fromEntries(names.map((name) => [name, record[name]]))
  return { ...(CONVERSIONS[op]?.(fields) ?? fields), op }
}

const wrappedResult = z.looseObject({
  content: z.tuple([z.looseObject({ type: z.literal('tool-result') })]),
})
const fromPlugin = z.looseObject({ source: z.looseObject({ kind: z.literal('plugin'), plugin: z.string() }) })

/** DSH's migrations reach no message inside a record, so one that DSH 0.1 logged is still in that one's shape. */
function upgradeMessage(message: unknown): unknown {
  const result = wrappedResult.safeParse(message).data
  if (result) {
    const { type: _, ...fields } = result.content[0]
    return { ...result, ...fields, role: 'tool' }
  }
  const context = fromPlugin.safeParse(message).data
  if (!context) return message
  const { plugin, ...source } = context.source
  return { ...context, source: { ...source, kind: plugin === 'time-context' ? plugin : `plugin:${plugin}` } }
}
