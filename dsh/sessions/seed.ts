/**
 * The log of a clean copy: a conversation's lines as the events that DSH's loop would have written. DSH accepts two kinds
 * of seed that it then cannot load: one without its system message first, and a result without its `tool/call`.
 */
import { randomUUID } from 'node:crypto'
import {
  blocksOf,
  type Line,
  type Message,
  quote,
  textBlock,
  textOf,
  unsign,
  unwrapSummary,
  wholeLines,
  withReasoning,
  writtenMessage,
} from '../../projection/index.ts'
import type { SessionEvent } from '../types.ts'
import type { Conversation } from './conversation.ts'

/** Of each of these, the last one holds. */
const SETTINGS = [
  'permission/preset',
  'sandbox/mode',
  'approval/policy',
  'plan/mode',
  'working-directory/change',
  'model/selection',
]

const APPEND = { surfaceOp: 'append' }

/** DSH's own estimate. A summary that claims a higher price for what it covers makes the session unloadable. */
type Price = (message: Message) => number

/** The turns behind a summary are there for the chat to show, and the summary covers them again for the model. */
export function seedOf(conversation: Conversation, price: Price): SessionEvent[] {
  const { lines, view } = conversation.projector
  const seed = new Seed(conversation, price)
  // DSH sends standing context again when it misses it.
  const whole = wholeLines(view).filter(({ anchor, sources }) => sources.length === 0 || anchor.kind !== 'standing')
  const summary = lines.find(({ anchor }) => anchor.kind === 'summary' && !whole.some((one) => one.anchor === anchor))
  const isCovered = ({ anchor }: Line): boolean => summary !== undefined && view.spans(summary.anchor, anchor)
  const [first, last] = [whole.findIndex(isCovered), whole.findLastIndex(isCovered)]
  const seqs: number[] = []
  for (const [at, line] of whole.entries()) {
    const seq = seed.say(cleaned(line), line.anchor.kind === 'prompt')
    if (at >= first && at <= last) seqs.push(seq)
    if (!summary || at !== last) continue
    const pinned = lines.filter((one) => one.sources.length > 0 && isCovered(one)).map(({ message }) => message)
    seed.summarise(seqs, [...summary.message.content, ...(pinned.length > 0 ? quote(pinned) : [])])
  }
  return seed.close()
}

class Seed {
  readonly #events: object[] = []
  readonly #time = Date.now()
  readonly #messages = new Map<number, Message>()
  readonly #calls = new Map<string | undefined, number>()
  #turn = 0
  #step = 0
  /** Whether the step that is open has had its reply, and whether that reply ended the turn. */
  #answered = true
  #closed = true
  #due: { seqs: number[]; content: Message['content'] } | undefined

  constructor(
    private readonly conversation: Conversation,
    private readonly price: Price,
  ) {}

  /** Returns the seq of the message's event. */
  say(message: Message, opensTurn: boolean): number {
    if (this.#answered && message.role !== 'tool') this.#startStep(this.#closed || opensTurn)
    const at = { turn: this.#turn, step: this.#step }
    const seq = this.#events.length
    this.#messages.set(seq, message)
    if (message.role === 'tool') {
      const sourceEventSeqs = [this.#calls.get(message.source.callId)]
      return this.#add('tool/result', { ...at, message }, { ...APPEND, sourceEventSeqs })
    }
    this.#answered = message.role === 'assistant'
    if (!this.#answered) return this.#add('user/message', message, APPEND)
    this.#add('assistant/message', { ...at, message, stream: [] }, APPEND)
    const calls = blocksOf(message, 'tool-call')
    for (const { id, name, arguments: json } of calls) {
      this.#calls.set(id, this.#add('tool/call', { ...at, callId: id, name, arguments: json }))
    }
    this.#closed = calls.length === 0
    return seq
  }

  /** Compacts these messages once their turn has ended. */
  summarise(seqs: number[], content: Message['content']): void {
    this.#due = { seqs, content }
  }

  close(): SessionEvent[] {
    this.#endTurn()
    const events = this.conversation.events()
    for (const type of SETTINGS) {
      const last = events.findLast((event) => event.type === type)
      if (last) this.#add(type, last.data)
    }
    return this.#events as SessionEvent[]
  }

  #add(type: string, data: object, more?: object): number {
    return this.#events.push({ type, seq: this.#events.length, time: this.#time, data, ...more }) - 1
  }

  #startStep(opensTurn: boolean): void {
    if (opensTurn) {
      this.#endTurn()
      this.#step = 0
      this.#add('turn/start', { turn: ++this.#turn })
    } else this.#add('step/end', { turn: this.#turn, step: this.#step })
    const at = { turn: this.#turn, step: ++this.#step }
    if (this.#add('step/start', at) > 1) return
    // The copy starts with the system prompt, model and tools of now. DSH weighs them when it decides on compacting.
    const system = this.conversation.projector.lines.findLast(({ message }) => message.role === 'system')
    if (system) this.#add('system/message', { ...at, message: system.message }, APPEND)
    const last = this.conversation.events().findLast((event) => event.type === 'request/header')
    if (last) this.#add('request/header', { header: last.data.header, reason: 'initial' })
  }

  #endTurn(): void {
    if (this.#turn === 0) return
    this.#add('step/end', { turn: this.#turn, step: this.#step })
    this.#add('turn/end', { turn: this.#turn, reason: { kind: 'completed' } })
    if (this.#due) this.#compact(this.#due.seqs, this.#due.content)
    this.#due = undefined
  }

  #compact(seqs: number[], content: Message['content']): void {
    const compactionId = randomUUID()
    const source = { kind: 'compact-checkpoint', compactionId }
    const message = { ...writtenMessage(randomUUID(), 'user', content), source }
    const [start, end] = [seqs[0], seqs.at(-1)]
    const { provider = '', model = '' } = this.conversation.envelope().config ?? {}
    const sourceEventSeqs = [
      this.#add('compaction/start', { compactionId, turn: null }),
      this.#add('compaction/summary', {
        compactionId,
        summary: [textBlock(unwrapSummary(textOf(message)).body)],
        shadowedRange: { start, end },
        shadowedSeqs: seqs,
        shadowedTokenCount: seqs.reduce((sum, seq) => sum + this.price(this.#messages.get(seq) as Message), 0),
        provider,
        model,
      }),
      ...seqs,
    ]
    this.#add('user/message', message, { surfaceOp: { op: 'replace', startSeq: start, endSeq: end }, sourceEventSeqs })
    this.#add('compaction/end', { compactionId, turn: null })
  }
}

/**
 * A source can repeat its message's first words, and a signature that binds the old log cannot hold in the new. By a
 * step's id, the store of files would give the copy its original commands, names and contents.
 */
function cleaned({ message, anchor }: Line): Message {
  if (message.role === 'assistant') {
    const id = randomUUID()
    if (anchor.replay.binds !== 'prefix') return { ...message, id }
    const bare = unsign({ ...message, id })
    return bare.content.length > 0 ? bare : writtenMessage(id, 'assistant', withReasoning(message.content, ''))
  }
  const keepsSource = message.source.kind === 'tool' || (anchor.kind === 'context' && message === anchor.stored)
  return keepsSource ? message : writtenMessage(message.id, 'user', message.content)
}
