/** The operations on versions and whole turns. Each is drawn only where the promises leave no doubt about its result. */
import { modelOf } from '../../test/rig/home.ts'
import { isAsLogged, type Message, originOf } from './contents.ts'
import type { Choice, Ledger } from './ledger.ts'
import { markedText } from './markers.ts'
import type { Random } from './random.ts'
import { messagesOf, type Node, pathTo, plainTurns } from './tree.ts'

const OTHER_PROVIDERS = ['openai', 'openrouter', 'anthropic', 'gemini'] as const

/** By name, each kind of operation. A draw gives undefined where the conversation has nothing for it. */
export type Draws = Record<string, () => Choice | undefined>

function otherModel(random: Random): Choice['body'] {
  const { provider, model } = modelOf(random.pick(OTHER_PROVIDERS) ?? 'openai')
  return { provider, model }
}

/** Any attempt may carry an instruction, another model, or both. */
export const steering = (random: Random): Choice['body'] => ({
  ...(random.percent(30) && otherModel(random)),
  ...(random.percent(40) && { instruction: markedText(random, 20) }),
})

/** What a failure, a stop or a kill has just left to do. */
export const sequelDraws = (random: Random, { attempts: { run, failed } }: Ledger): Draws => ({
  'resume a run': () => run && { op: 'resume-run', body: {} },
  retry: () => failed && { op: 'retry', body: {} },
  'retry with another model': () => failed && { op: 'retry', body: otherModel(random) },
})

export function turnDraws(random: Random, ledger: Ledger): Draws {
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

  const resend = (body: object): Choice | undefined => on('regenerate', plainOf('prompt'), { text: text(), ...body })
  const replay = (least: number): Choice | undefined =>
    prompts[0] && { op: 'replay', body: { prompts: some(least, () => random.pick(prompts)?.seq) } }
  const tries = (): Choice | undefined =>
    on('regenerate', plainOf('prompt'), { tries: some(2, () => ({ ...steering(random), instruction: text() })) })
  const meeting = (meets: Choice['meets'], choice: Choice | undefined): Choice | undefined =>
    choice && { ...choice, meets }
  const hasLaterPrompt = later.some(({ kind }) => kind === 'prompt')

  return {
    resend: () => resend({}),
    'resend, failing': () => meeting('failure', resend(steering(random))),
    'resend and keep later turns': () => (later[0] ? resend({ keepLater: true }) : undefined),
    'resend and replay later prompts': () => (canReplay && hasLaterPrompt ? resend({ replayLater: true }) : undefined),
    'go on from a corrected result': () => on('regenerate', plainOf('result'), { text: text(), scope: 'step' }),
    'try several': tries,
    'try several, stopped': () => meeting('stop', tries()),
    replay: () => replay(2),
    'replay, stopped': () => meeting('stop', replay(2)),
    'replay, failing': () => meeting('failure', replay(1)),
    'take a turn out': () => on('drop', plainOf('prompt')),
    'bring a turn here': () => on('pick', random.pick(elsewhere)),
    discard: () => mayBeIdle(on('discard', random.pick(elsewhere))),
    'name a point': () =>
      isUnnamed ? on('label', plainOf('prompt'), { name: `point ${ledger.labels.size}` }) : undefined,
    'go to a named point': () => mayBeIdle(label ? { op: 'select', body: { label } } : undefined),
    'go to a point': () => mayBeIdle(on('select', plainOf('prompt'), { exact: true })),
  }
}
