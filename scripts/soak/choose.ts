import { type Draws, steering } from './choose-turns.ts'
import { imagesOf, isAsLogged, type Message, markersOf } from './contents.ts'
import type { Choice, Expectation, Ledger } from './ledger.ts'
import { markedText } from './markers.ts'
import type { Random } from './random.ts'

export interface Draft {
  body: { purpose: string; start: number; end: number }
  expectation: Expectation
}

/** The summary of a visible range, or the lesson of a branch that was left. */
export function chooseDraft(random: Random, ledger: Ledger): Draft | undefined {
  const { wordings } = ledger
  const left = random.percent(50) ? random.pick(ledger.tree.leftEnds(ledger.head)) : undefined
  return ledger.at(left ?? ledger.head, () => {
    const present = ledger.path().filter((message) => !wordings.isOrphan(message))
    const last = left ? present.indexOf(left.message) : random.below(present.length)
    const range = present.slice(0, last + 1).slice(-1 - random.below(4))
    const [start, end] = [range[0], range.at(-1)]
    if (!start || !end || start.kind === 'result') return undefined
    return {
      body: { purpose: left ? 'lesson' : 'summary', start: start.seq, end: end.seq },
      expectation: { ...ledger.expectation(), required: range.flatMap((message) => wordings.contentOf(message).text) },
    }
  })
}

export function messageDraws(random: Random, ledger: Ledger): Draws {
  const { wordings } = ledger
  const path = ledger.path()
  const present = path.filter((message) => !wordings.isOrphan(message))
  // Mostly recent messages, or rewinds would keep the conversation too short to be compacted.
  const reach = random.percent(80) ? present.slice(-6) : present
  const text = (tokens = 600): string => markedText(random, tokens)
  const role = (): string | undefined => random.pick(['user', 'assistant'])
  const on = (op: string, messages: Message[], body: Choice['body'] = {}): Choice | undefined => {
    const message = random.pick(messages)
    const mayRepeat = message && wordings.layerOf(message) !== undefined && !body.text
    const mayBeIdle = op === 'pin' || mayRepeat === true || body.text === ''
    return message && { op, body: { messageId: message.id, ...body }, mayBeIdle }
  }
  const plain = (op: string, applies: boolean, body = {}): Choice | undefined => (applies ? { op, body } : undefined)
  const callsOf = (message: Message): string[] => Object.keys(wordings.contentOf(message).calls ?? {})
  const logged = reach.filter(({ kind }) => kind !== 'inserted')
  const replies = reach.filter((one) => one.kind === 'reply' && isAsLogged(wordings.contentOf(one)))
  const closing = replies.filter((reply) => callsOf(reply).length === 0)
  const changed = present.filter((message) => wordings.layerOf(message))

  const replace = (): Choice | undefined => {
    const start = random.pick(reach.filter(({ kind }) => kind !== 'result'))
    const end = start && present[present.indexOf(start) + random.below(3)]
    return end && { op: 'replace', body: { start: start.seq, end: end.seq, role: role(), text: text() } }
  }
  const editArguments = (): Choice | undefined => {
    const step = random.pick(replies.filter((reply) => callsOf(reply).length > 0))
    const json = JSON.stringify({ file_path: 'other.txt', note: text(1) })
    return step && on('edit', [step], { part: 'arguments', callId: random.pick(callsOf(step)), text: json })
  }
  const batch = (): Choice | undefined => {
    // No step that calls tools, since the rest of the batch could name its results.
    const targets = reach.filter((message) => callsOf(message).length === 0 && random.percent(40)).slice(-4)
    const one = ({ id }: Message): object => ({
      messageId: id,
      ...random.pick([{ op: 'edit', text: text(200) }, { op: 'retract' }, { op: 'delete' }]),
    })
    return targets.length > 0 ? { op: 'batch', body: { operations: targets.map(one) }, mayBeIdle: true } : undefined
  }
  const substitute = (): Choice | undefined => {
    const find = random.pick(reach.flatMap((message) => markersOf(wordings.contentOf(message))))
    return find ? { op: 'substitute', body: { find, replace: text(1).trim() }, mayBeIdle: true } : undefined
  }
  const removeImage = (): Choice | undefined => {
    const prompt = random.pick(present.filter((message) => imagesOf(wordings.contentOf(message)).length > 0))
    const content = prompt && wordings.contentOf(prompt)
    return content && on('remove-image', [prompt], { index: content.images.indexOf(random.pick(imagesOf(content))) })
  }
  const steered = (body: object): Choice['body'] => {
    const steers = steering(random)
    return { ...body, ...steers, ...(steers.instruction !== undefined && { fresh: random.percent(30) }) }
  }

  const prompts = reach.filter(({ kind }) => kind === 'prompt')
  const results = logged.filter(({ kind }) => kind === 'result')
  const pinnable = reach.filter((one) => one.kind !== 'result' && !wordings.contentOf(one).removed)
  const rewindable = reach.filter(({ kind, role }) => kind === 'prompt' || role === 'user')
  const leftEnds = ledger.tree.leftEnds(ledger.head).map(({ message }) => message)
  const early = closing.filter((reply) => reply !== path.at(-1))
  const failing = (choice: Choice | undefined): Choice | undefined => choice && { ...choice, meets: 'failure' }

  return {
    edit: () => on('edit', reach, { text: text() }),
    'edit thinking': () => on('edit', replies, { part: 'thinking', text: random.percent(30) ? '' : text() }),
    'edit whole': () => on('edit', reach, { part: 'all', role: role(), text: text() }),
    'edit arguments': editArguments,
    retract: () => on('retract', reach),
    delete: () => on('delete', reach),
    replace,
    'remove-image': removeImage,
    restore: () => on('restore', changed, { lastChange: random.percent(50) }),
    insert: () => on('insert', [...closing, ...prompts], { role: role(), text: text() }),
    pin: () => on('pin', pinnable, { pinned: random.percent(80) }),
    batch,
    substitute,
    'clear-results': () => ({
      op: 'clear-results',
      body: { keepLast: random.below(3), minTokens: 0 },
      mayBeIdle: true,
    }),
    rewind: () => on('mark', rewindable),
    regenerate: () => on('regenerate', logged, steered({ scope: random.pick(['reply', 'turn']) })),
    'regenerate from a step': () => on('regenerate', results, steered({ scope: 'step' })),
    'regenerate and keep later turns': () => on('regenerate', early, steered({ keepLater: true })),
    'regenerate the last reply': () => plain('regenerate', path.length > 0, steered({})),
    'regenerate, failing': () => failing(on('regenerate', closing, steered({ keepLater: random.percent(40) }))),
    continue: () => on('continue', closing.slice(-2), { keepLater: random.percent(50) }),
    'continue a new wording': () =>
      on('continue', closing.slice(-2), { keepLater: random.percent(50), text: text(100) }),
    'continue and keep later turns': () => on('continue', early, { keepLater: true }),
    'switch branch': () => on('select', leftEnds),
    cancel: () => plain('cancel', ledger.steps.place.marks.length > 0),
    undo: () => plain('undo', ledger.steps.undos.length > 0),
    redo: () => plain('redo', ledger.steps.redos.length > 0),
  }
}
