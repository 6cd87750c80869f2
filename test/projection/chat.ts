// Builds a conversation like a transcript. A message's id is its text. Every operation is checked for free: the result
// is sendable, a cold replay agrees, and undo would restore what was there.
import { expect } from 'vitest'
import { sideTextsOf } from '../../dsh/follow/side-texts.ts'
import { appendRecord } from '../../dsh/sessions/append.ts'
import { textOf } from '../../projection/log/message.ts'
import { adoptions } from '../../projection/ops/adopt.ts'
import { parseIntent } from '../../projection/ops/catalogue.ts'
import { inheritance } from '../../projection/ops/inherit.ts'
import { Refusal } from '../../projection/ops/refusal.ts'
import { propose } from '../../projection/proposal.ts'
import { stateOf } from '../../projection/views/state.ts'
import { treeOf } from '../../projection/views/tree.ts'
import { lineOf, objections } from './checks.ts'
import { image, Log, SOURCES, text } from './log.ts'

const NO_STEP = ['select', 'stop-run', 'cancel', 'undo', 'redo']

export class Chat extends Log {
  placeholder = '.'
  queued = []
  window = undefined
  /** A message costs one token. */
  price = (messages) => messages.length
  /** Set to sign replies, as DSH's pi-ai adapter does for this API. */
  api = undefined

  lines() {
    return this.session.deriveMessages().map(lineOf)
  }

  state() {
    return this.projector.remembered('state', stateOf)
  }

  seq(id) {
    return this.projector.state.messages.byId(id).seq
  }

  /** The messages whose rows the screen shows. */
  rows() {
    const { hidden } = this.state()
    const shown = ({ seq, isLogged }) => isLogged && !hidden.some(([from, to]) => from <= seq && seq < to)
    return this.projector.state.messages.all.filter(shown).map(({ id }) => id)
  }

  /** The messages that the page draws, in its order: DSH's rows, a new wording in its row, and those without one. */
  screen() {
    const { order, changes, placed } = this.state()
    const shown = new Set(this.rows())
    const rank = ({ seq }) => order.findIndex(([from, to]) => from <= seq && seq < to)
    const placedAfter = (seq) => placed.filter(({ after }) => after === seq).map(({ messageId }) => messageId)
    const rows = this.projector.state.messages.all.filter(({ isLogged }) => isLogged).sort((a, b) => rank(a) - rank(b))
    const drawn = ({ id, seq }) => (shown.has(id) ? [changes.find(({ row }) => row === seq)?.messageId ?? id] : [])
    return [...placedAfter(null), ...rows.flatMap((row) => [...drawn(row), ...placedAfter(row.seq)])]
  }

  /** The text of each message that is sent. */
  texts() {
    return this.session.deriveMessages().map(textOf)
  }

  /** Each pager, as `a2 2/3`. */
  pagers() {
    const { view, state } = this.projector
    const text = (seq) => textOf(view.read(state.messages.bySeq(seq)))
    return this.state().pagers.map(({ seq, current, versions }) => `${text(seq)} ${current + 1}/${versions.length}`)
  }

  /** The node that History shows with this text, the visible one first. */
  node(preview, options) {
    const nodes = treeOf(this.projector.view, options).filter((node) => node.preview === preview)
    return nodes.find(({ visible }) => visible) ?? nodes[0]
  }

  restart() {
    return Object.assign(new Chat(this.session.snapshotEvents()), { api: this.api })
  }

  /** A fork that holds the log up to `seq`. */
  fork(seq) {
    const fork = Object.assign(new Chat(this.session.snapshotEvents().slice(0, seq)), { api: this.api })
    const write = (op, record) => appendRecord(fork.conversation, { operation: { op, ...record }, author: 'user' })
    for (const adoption of adoptions(this.projector.view, fork.projector.state)) write('adopt', adoption)
    write('inherit', inheritance(this.projector.view, fork.projector.state))
    return fork
  }

  /** Turns A/a, B/b and so on. */
  chat(...prompts) {
    for (const prompt of prompts) this.say(prompt, prompt.toLowerCase())
    return this
  }

  /** A turn. `opening` is a prompt, or `[kind, id, images]` for each message that opens it. */
  say(opening, ...steps) {
    this.startTurn()
    this.startStep()
    for (const [kind, id, images = []] of typeof opening === 'string' ? [['prompt', opening]] : opening) {
      this.user(id, SOURCES[kind], [...images.map(image), text(id)])
    }
    this.request = this.lines()
    let outcome = 'completed'
    for (const [index, given] of steps.entries()) {
      if (index > 0) this.startStep()
      const step = typeof given === 'string' ? { text: given } : given
      if (step.text) this.#answer(step)
      outcome = step.ends ?? outcome
      this.endStep()
    }
    this.endTurn(outcome)
    return this
  }

  /** A regenerate and its turn. `request` is then what the model was asked. */
  regenerate(input, ...steps) {
    return this.attempt('regenerate', input, ...steps)
  }

  /** The same for any operation that starts a turn. */
  attempt(op, input, ...steps) {
    this.do(op, input)
    return this.say([['notice', `notice-${this.turn}`]], ...steps)
  }

  /** The operation, the code of its refusal, or undefined when it changes nothing. `target` is a message's id. */
  try(op, { target, ...input } = {}) {
    const intent = parseIntent(op, { messageId: target, ...input })
    const proposal = intent instanceof Refusal ? intent : propose(this.projector, intent, this.budget(input))
    if (proposal instanceof Refusal) return proposal.code
    if (!proposal.change) return undefined
    appendRecord(this.conversation, { operation: proposal.operation, author: 'user' })
    return proposal.operation
  }

  /** An inserted message has its text as its id, like any other. */
  budget({ text = 'new' } = {}) {
    const { placeholder, queued, window, price } = this
    return {
      author: 'user',
      placeholder,
      queued,
      window,
      windowOf: ({ model }) => ({ tiny: 40, large: 1000 })[model],
      price,
      overhead: () => 0,
      sideTexts: () => sideTextsOf(this.conversation),
      newId: () => text,
    }
  }

  /** The records of the log, as they are stored. */
  records() {
    return this.session
      .snapshotEvents()
      .flatMap(({ type, data }) => (type === 'hook/invoked' ? [JSON.parse(data.matcher)] : []))
  }

  do(op, input) {
    const before = this.session.deriveMessages()
    expect(this.try(op, input)).toMatchObject({ op })
    expect(objections(this.session.deriveMessages())).toEqual([])
    if (this.projector.state.attempts.running) return this
    const cold = this.restart()
    expect(cold.session.deriveMessages()).toEqual(this.session.deriveMessages())
    expect(cold.state()).toEqual(this.state())
    if (!NO_STEP.includes(op)) {
      cold.try('undo')
      expect(cold.session.deriveMessages()).toEqual(before)
    }
    return this
  }

  #answer({ text: id, reasoning, calls = [], input = {} }) {
    const content = [
      ...(reasoning ? [{ type: 'reasoning', text: reasoning }] : []),
      text(id),
      ...calls.map((call) => ({ type: 'tool-call', id: call, name: 'read', arguments: JSON.stringify(input) })),
    ]
    const blocks = content.map(({ type }) =>
      type === 'reasoning' ? { type, thinkingSignature: 'signature' } : { type },
    )
    this.reply(id, content, this.api && { response: { api: this.api }, blocks })
    for (const call of calls) this.result(`${call}-out`, call)
  }
}
