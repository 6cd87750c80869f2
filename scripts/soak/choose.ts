import { steering } from './choose-turns.ts'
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

/** An operation that applies to the conversation as the ledger has it, or undefined when the one drawn does not. */
export function chooseOperation(random: Random, ledger: Ledger): Choice | undefined {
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

  return random.pick([
    () => on('edit', reach, { text: text() }),
    () => on('edit', replies, { part: 'thinking', text: random.percent(30) ? '' : text() }),
    () => on('edit', reach, { part: 'all', role: role(), text: text() }),
    editArguments,
    () => on('retract', reach),
    () => on('delete', reach),
    replace,
    removeImage,
    () => on('restore', changed, { lastChange: random.percent(50) }),
    () => on('insert', [...closing, ...reach.filter(({ kind }) => kind === 'prompt')], { role: role(), text: text() }),
    () =>
      on(
        'pin',
        reach.filter((one) => one.kind !== 'result' && !wordings.contentOf(one).removed),
        { pinned: random.percent(80) },
      ),
    batch,
    substitute,
    () => ({ op: 'clear-results', body: { keepLast: random.below(3), minTokens: 0 }, mayBeIdle: true }),
    () =>
      on(
        'mark',
        reach.filter(({ kind, role }) => kind === 'prompt' || role === 'user'),
      ),
    () => on('regenerate', logged, steered({ scope: random.pick(['reply', 'turn']) })),
    () =>
      on(
        'regenerate',
        logged.filter(({ kind }) => kind === 'result'),
        steered({ scope: 'step' }),
      ),
    () => on('regenerate', closing, steered({ keepLater: true })),
    () => plain('regenerate', path.length > 0, steered({})),
    () =>
      on('continue', closing.slice(-2), { keepLater: random.percent(70), text: random.pick([undefined, text(100)]) }),
    () =>
      on(
        'select',
        ledger.tree.leftEnds(ledger.head).map(({ message }) => message),
      ),
    () => plain('cancel', ledger.steps.place.marks.length > 0),
    () => plain('undo', ledger.steps.undos.length > 0),
    () => plain('undo', ledger.steps.undos.length > 0),
    () => plain('redo', ledger.steps.redos.length > 0),
  ])?.()
}
