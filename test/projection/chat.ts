// Builds a conversation like a transcript. A message's id is its text. Every operation is checked for free: the result
// is sendable, a cold replay agrees, and undo would restore what was there.
import { expect } from 'vitest'
import { expansionRefusal } from '../../api/expansion.ts'
import { parseIntent } from '../../api/input.ts'
import { plan } from '../../api/plan.ts'
import { Refusal } from '../../api/refusal.ts'
import { stateOf } from '../../api/views/state.ts'
import { appendRecord } from '../../dsh/append.ts'
import { lineOf, objections } from './checks.ts'
import { image, Log, SOURCES, text } from './log.ts'

const UNDOABLE = ['edit', 'retract', 'delete', 'replace', 'remove-image', 'restore', 'mark']

export class Chat extends Log {
  placeholder = '.'
  queued = []
  window = undefined
  /** Set to sign replies, as DSH's pi-ai adapter does for this API. */
  api = undefined

  lines() {
    return this.session.deriveMessages().map(lineOf)
  }

  state() {
    return stateOf(this.projector, null)
  }

  seq(id) {
    return this.projector.transcript.byId(id).seq
  }

  /** The messages whose rows the screen shows. */
  rows() {
    const { hidden } = this.state()
    const shown = ({ seq, node }) => node && !hidden.some(([from, to]) => from <= seq && seq < to)
    return this.projector.transcript.items.filter(shown).map(({ id }) => id)
  }

  restart() {
    return Object.assign(new Chat(this.session.events), { api: this.api })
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
    this.do('regenerate', input)
    return this.say([['notice', `notice-${this.turn}`]], ...steps)
  }

  /** The operation, or the code of its refusal. `target` is a message's id. */
  try(op, { target, ...input } = {}) {
    const intent = parseIntent(op, { messageId: target, ...input })
    const operation = intent instanceof Refusal ? intent : plan(this.projector, intent, this)
    if (!operation || operation instanceof Refusal) return operation?.code
    const budget = { price: (messages) => messages.length, window: () => this.window }
    const refusal = expansionRefusal(this.projector, operation, budget)
    if (refusal) return refusal.code
    appendRecord(this.conversation, { operation, author: 'user' })
    return operation
  }

  do(op, input) {
    const before = this.session.deriveMessages()
    expect(this.try(op, input)).toMatchObject({ op })
    expect(objections(this.session.deriveMessages())).toEqual([])
    if (op === 'regenerate') return this
    const cold = this.restart()
    expect(cold.session.deriveMessages()).toEqual(this.session.deriveMessages())
    expect(cold.state()).toEqual(this.state())
    if (UNDOABLE.includes(op)) {
      cold.try('undo')
      expect(cold.session.deriveMessages()).toEqual(before)
    }
    return this
  }

  #answer({ text: id, reasoning, calls = [] }) {
    const content = [
      ...(reasoning ? [{ type: 'reasoning', text: reasoning }] : []),
      text(id),
      ...calls.map((call) => ({ type: 'tool-call', id: call, name: 'read', arguments: '{}' })),
    ]
    const blocks = content.map(({ type }) =>
      type === 'reasoning' ? { type, thinkingSignature: 'signature' } : { type },
    )
    this.reply(id, content, this.api && { response: { api: this.api }, blocks })
    for (const call of calls) this.result(`${call}-out`, call)
  }
}
