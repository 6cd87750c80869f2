/** The operations on versions and whole turns. Each is drawn only where the promises leave no doubt about its result. */
import { modelOf } from '../../test/rig/home.ts'
import { isAsLogged, type Message, originOf } from './contents.ts'
import type { Choice, Ledger } from './ledger.ts'
import { markedText } from './markers.ts'
import type { Random } from './random.ts'
import { messagesOf, type Node, pathTo, plainTurns } from './tree.ts'

const OTHER_PROVIDERS = ['openai', 'openrouter', 'anthropic', 'gemini'] as const

/** Any attempt may carry an instruction, another model, or both. */
export function steering(random: Random): Choice['body'] {
  const other = random.percent(30) && random.pick(OTHER_PROVIDERS)
  const { provider, model } = other ? modelOf(other) : {}
  return { provider, model, ...(random.percent(40) && { instruction: markedText(random, 20) }) }
}

/** What a failure or a stop has just left to do. */
export function chooseSequel(random: Random, { attempts }: Ledger): Choice | undefined {
  const op = random.pick([attempts.run && 'resume-run', attempts.failed && 'retry'].filter((op) => op !== undefined))
  return op === undefined ? undefined : { op, body: {} }
}

export function chooseTurnOperation(random: Random, ledger: Ledger): Choice | undefined {
  const { tree, wordings, head } = ledger
  const text = (): string => markedText(random, 200)
  const on = (op: string, node: Node | undefined, body = {}): Choice | undefined =>
    node && { op, body: { messageId: node.message.id, ...body } }
  const mayBeIdle = (choice: Choice | undefined): Choice | undefined => choice && { ...choice, mayBeIdle: true }

  const isPlain = (message: Message): boolean =>
    isAsLogged(wordings.contentOf(message)) && !wordings.isOrphan(message) && !message.layers.some(({ range }) => range)
  const turn = random.pick(plainTurns(head).slice(-4)) ?? []
  const plainOf = (kind: string): Node | undefined =>
    random.pick(turn.filter(({ message }) => message.kind === kind && isPlain(message)))
  const later = messagesOf(pathTo(head).slice(pathTo(turn.at(-1)).length))
  const canReplay = later.every((one) => one.kind !== 'inserted' && (one.kind !== 'prompt' || isPlain(one)))

  const visible = new Set(messagesOf(pathTo(head)).map(originOf))
  const elsewhere = tree.leftEnds(head).filter((end) => {
    const last = plainTurns(end).at(-1)
    return last?.includes(end) && !last.some(({ message }) => visible.has(originOf(message)))
  })
  const prompts = [...wordings.messages.values()].filter((one) => one.kind === 'prompt' && isPlain(one)).slice(-8)
  const some = <Item>(least: number, draw: () => Item): Item[] => Array.from({ length: least + random.below(2) }, draw)
  const label = random.pick([...ledger.labels.keys()].filter((name) => ledger.steps.inBeing.has(name)))
  const isUnnamed = !turn.some((node) => [...ledger.labels.values()].includes(node))

  return random.pick([
    () => on('regenerate', plainOf('prompt'), { text: text(), keepLater: random.percent(40) }),
    () => on('regenerate', plainOf('result'), { text: text(), scope: 'step' }),
    () => (canReplay ? on('regenerate', plainOf('prompt'), { text: text(), replayLater: true }) : undefined),
    () => on('regenerate', plainOf('prompt'), { tries: some(2, () => ({ ...steering(random), instruction: text() })) }),
    () => (prompts[0] ? { op: 'replay', body: { prompts: some(1, () => random.pick(prompts)?.seq) } } : undefined),
    () => on('drop', plainOf('prompt')),
    () => on('pick', random.pick(elsewhere)),
    () => mayBeIdle(on('discard', random.pick(elsewhere))),
    () => (isUnnamed ? on('label', plainOf('prompt'), { name: `point ${ledger.labels.size}` }) : undefined),
    () => mayBeIdle(label ? { op: 'select', body: { label } } : undefined),
    () => mayBeIdle(on('select', plainOf('prompt'), { exact: true })),
  ])?.()
}
