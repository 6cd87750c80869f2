import { plan } from '../../api/plan.ts'
import { Refusal } from '../../api/refusal.ts'
import { appendRecord } from '../../dsh/append.ts'
import { chunk, logOf, replyId, type Shape, writeTurn } from './log.ts'
import {
  collectGarbage,
  count,
  duration,
  heapUsed,
  median,
  onTopRow,
  type Row,
  sideBySide,
  timed,
  timesRow,
} from './measure.ts'
import { type Loaded, Store } from './stores.ts'

const SIZES = [1_000, 10_000, 100_000]

const [bareStore, pluginStore] = [await Store.open(false), await Store.open(true)]

/** Each pass starts from a fresh load, or a small session would outgrow its size. */
async function operating(messages: number): Promise<Row[]> {
  const lines = logOf({ messages })
  const rounds = 40
  const samples: [number, number][][] = [[], []]
  for (let pass = 0; pass < Math.max(1, 20_000 / messages); pass++) {
    const [bare, plugin] = [bareStore.load(lines), pluginStore.load(lines)]
    const conversation = await pluginStore.conversation(plugin)
    const afterTurn = (loaded: Loaded): (() => number) => {
      let turn = messages / 2
      loaded.session.deriveMessages()
      return () => {
        writeTurn(loaded.append, ++turn)
        return timed(() => loaded.session.deriveMessages())
      }
    }
    const coldDerive = (): number => {
      // What DSH does to its own cache after a replacement.
      Object.assign(bare.session, { derivedGeneration: -1 })
      return timed(() => bare.session.deriveMessages())
    }
    const operate = (): number =>
      timed(() => {
        const intent = { op: 'edit', messageId: replyId(messages / 4), text: `edit ${plugin.session.seq}` } as const
        const operation = plan(conversation.projector, intent, { placeholder: '.', queued: [] })
        if (!operation || operation instanceof Refusal) throw new Error('The benchmark’s edit was refused.')
        appendRecord(conversation, { operation, author: 'user' })
        plugin.session.deriveMessages()
      })
    collectGarbage()
    samples[0]?.push(sideBySide(rounds, afterTurn(bare), afterTurn(plugin)))
    samples[1]?.push(sideBySide(rounds, coldDerive, operate))
    bare.unload()
    plugin.unload()
  }
  return ['`deriveMessages()` after a new turn', 'One operation and the next derive, against a cold derive'].map(
    (measure, index) => {
      const pairs = samples[index] ?? []
      const medians: [number, number] = [median(pairs.map(([one]) => one)), median(pairs.map(([, other]) => other))]
      return timesRow(`${measure}, ${count(messages)} messages`, medians, 2)
    },
  )
}

function loading(shape: Shape): [restore: number, fold: number] {
  const lines = logOf(shape)
  const loads = Array.from({ length: Math.max(7, 100_000 / shape.messages) }, () => {
    collectGarbage()
    const { restoreMs, announceMs, unload } = pluginStore.load(lines)
    unload()
    return { restoreMs, announceMs }
  })
  return [median(loads.map(({ restoreMs }) => restoreMs)), median(loads.map(({ announceMs }) => announceMs))]
}

function folding(label: string, shapes: Shape[]): Row[] {
  const loads = shapes.map(loading)
  const [[, small = 0] = [], [, large = 0] = []] = loads.slice(-2)
  const growth = large / small
  return [
    ...loads.map((load, index) =>
      onTopRow(`Loading ${count(shapes[index]?.messages ?? 0)} messages${label}`, load, 15),
    ),
    {
      measure: `Fold time for ten times the input${label}`,
      bare: '',
      plugin: `${duration(small)} → ${duration(large)}`,
      result: `${growth.toFixed(1)}×`,
      goal: '≤ 12×',
      met: growth <= 12,
    },
  ]
}

function streaming(): Row {
  const lines = logOf({ messages: 10_000 })
  const burst = 200
  const [bare, plugin] = [bareStore.load(lines), pluginStore.load(lines)]
  const stream = ({ append }: Loaded): number =>
    timed(() => {
      for (let index = 0; index < burst; index++) append('assistant/chunk', chunk(1))
    }) / burst
  const [bareMs, pluginMs] = sideBySide(
    500,
    () => stream(bare),
    () => stream(plugin),
  )
  bare.unload()
  plugin.unload()
  return onTopRow('Appending a stream chunk to a bare session store', [bareMs, pluginMs - bareMs], 5)
}

function heap(messages: number): Row {
  const lines = logOf({ messages })
  const copies = 100_000 / messages
  const sizeIn = (store: Store): number => {
    const before = heapUsed()
    const loaded = Array.from({ length: copies }, () => store.load(lines))
    for (const { session } of loaded) session.deriveMessages()
    const size = heapUsed() - before
    for (const { unload } of loaded) unload()
    return size / copies
  }
  const bare = sizeIn(bareStore)
  const megabytes = (bytes: number): string => `${Number((bytes / 2 ** 20).toPrecision(3))} MiB`
  return onTopRow(`Heap, ${count(messages)} messages`, [bare, sizeIn(pluginStore) - bare], 10, megabytes)
}

export async function* hostRows(): AsyncGenerator<Row> {
  const operated: Row[] = []
  for (const messages of SIZES) operated.push(...(await operating(messages)))
  yield* operated.filter((_, index) => index % 2 === 0)
  yield* operated.filter((_, index) => index % 2 === 1)
  yield* folding(
    '',
    SIZES.map((messages) => ({ messages })),
  )
  yield* folding(
    ', one operation in ten',
    SIZES.slice(1).map((messages) => ({ messages, editEvery: 10, rewindEvery: Infinity })),
  )
  yield streaming()
  for (const messages of SIZES) yield heap(messages)
}
