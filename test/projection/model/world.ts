// Plays DSH's part on the real projection and on the reference model at once, and compares them after each action.
import { deepStrictEqual as same } from 'node:assert'
import { textOf } from '../../../projection/index.ts'
import { Chat } from '../chat.ts'
import { lineOf, objections } from '../checks.ts'
import { image, SOURCES, text } from '../log.ts'
import * as laws from './laws.ts'
import { Reference } from './reference.ts'

export const pick = (list, n) => list[n % list.length]

export class World {
  reference = new Reference()
  /** For each signed reply: the prefix that it was signed over. */
  signed = new Map()
  lastReplacement = -1
  lastRequest = []
  /** No name is the start of another, which a continuation would take for a repeat. */
  count = 1000

  /** `play` plays an action that comes in the middle of a turn. */
  constructor(api, tally, play) {
    this.play = play
    this.api = api
    this.tally = tally
    this.chat = new Chat()
  }

  name = (prefix) => `${prefix}${++this.count}`

  check(asked = false) {
    this.#noteOpened()
    laws.checkRequest(this, asked)
    if (this.api === 'anthropic-messages') laws.checkSignatures(this)
    same(this.chat.conversation.lastRequest(), this.lastRequest)
    if (asked) return
    const cold = laws.checkCold(this)
    laws.checkTree(this, cold)
    laws.checkScreen(this)
    laws.checkHistory(this, cold)
    laws.checkExport(this)
    laws.checkSlots(this)
  }

  /** The operation, if one was written: a refused or idle one must write nothing. `mirror` makes it on the reference. */
  try(op, input, mirror) {
    const { seq } = this.chat.session
    const result = this.chat.try(op, input)
    const done = typeof result === 'object'
    same(this.chat.session.seq, done ? seq + 1 : seq)
    this.tally(done ? op : `refused: ${result}`)
    if (done) mirror?.(result)
    this.#noteOpened()
    if (done && this.reference.opened.length > 0) this.tally('expansion')
    this.idle = result === undefined
    return done && result
  }

  /** Plays a turn, and returns whether it counts as answered. */
  turn(open, { calls, outcome, steers, meanwhile, compacts }) {
    const { chat, reference } = this
    chat.startTurn()
    this.opens = reference.told ? 'after-reply' : true
    reference.sinceNotice = []
    this.notice = undefined
    let replied = false
    const steps = [...calls, 0]
    for (const [index, callCount] of steps.entries()) {
      // DSH compacts before a step.
      if (compacts && index === compacts.n % steps.length) this.compact({ n: compacts.m })
      chat.startStep()
      if (index === 0) open()
      else if (steers) this.user('prompt')
      if (this.standing && !chat.surface().some(({ data }) => data.id?.startsWith('standing'))) this.user('standing')
      this.check(true)
      if (index < steps.length - 1 || outcome === 'completed' || outcome === 'cut') {
        const arrive = this.#reply(callCount)
        if (meanwhile && index === meanwhile.n % steps.length) this.play(this, meanwhile)
        arrive()
        replied = true
      }
      chat.endStep()
    }
    chat.endTurn(outcome === 'cut' ? 'aborted' : outcome)
    if (reference.run && (outcome === 'cut' || outcome === 'aborted')) reference.run.running = false
    return replied && outcome !== 'error'
  }

  user(kind, { images = [], prompt } = {}) {
    const id = this.name(kind)
    this.chat.user(id, SOURCES[kind], [...images.map(image), text(id)])
    if (kind === 'notice') this.notice = id
    if (kind !== 'standing' && kind !== 'notice') this.#add({ id, kind, role: 'user', text: id, images, prompt })
    return id
  }

  prompt({ images, skill, reportFirst, standing, ...turn }) {
    this.standing ||= standing
    const open = () => {
      if (reportFirst) this.user('report')
      const prompt = this.user('prompt', { images: Array.from({ length: images }, () => this.name('image')) })
      if (skill) this.user('skill', { prompt })
    }
    this.turn(open, turn)
  }

  report(turn) {
    this.turn(() => this.user('report'), turn)
  }

  compact({ n }) {
    const { chat, reference } = this
    const surface = chat.surface()
    const cuts = surface.flatMap(({ type }, index) => (index > 0 && type !== 'tool/result' ? [index] : []))
    if (cuts.length === 0) return
    // It shares a word with the replies, so that one replacement changes both.
    const [id, count] = [this.name('summary-reply'), n % 2 ? cuts.at(-1) : pick(cuts, n)]
    const read = chat.compact(id, count)
    same(objections(read), [])
    // Where a kept turn falls among DSH's events is not promised, only that the summariser has read what it stands for.
    const { view, state } = chat.projector
    const rest = reference.order().filter((one) => !view.spans(state.messages.byId(id), state.messages.byId(one.id)))
    const covered = reference.visible().filter((one) => !rest.includes(one))
    const gone = surface.slice(0, count).map(({ data }) => data.id ?? data.message.id)
    const readsAsk = gone.includes(this.notice) && reference.told?.length > 0
    if (!readsAsk) same(laws.wordsOf(read.map(textOf)), laws.wordsOf(reference.lines(covered)))
    reference.compact(id, reference.order().length - rest.length, [
      ...(reference.summaries.at(-1)?.gone ?? []),
      ...gone,
    ])
    if (readsAsk) reference.summaries.at(-1).asked = { told: reference.told, answer: reference.sinceNotice[0] }
    this.lastReplacement = chat.session.seq
    this.tally(reference.summaries.length > 1 ? 'nested compaction' : 'compaction')
  }

  prune({ n }) {
    const onSurface = this.chat.surface().flatMap(({ data }) => this.reference.messages.get(data.message?.id) ?? [])
    const results = onSurface.filter(({ kind, pruned }) => kind === 'result' && !pruned)
    const result = pick(results, n)
    if (!result) return
    this.chat.prune(result.id)
    result.pruned = true
    this.lastReplacement = this.chat.session.seq
  }

  restart() {
    this.chat = this.chat.restart()
    if (this.reference.run) this.reference.run.running = false
  }

  #noteOpened() {
    this.reference.opened = this.chat.projector.composition().expanded.map(({ id }) => id)
  }

  #add(message) {
    const { sinceNotice } = this.reference
    const isFirst = sinceNotice.every(({ kind }) => kind === 'report' && message.kind === 'prompt')
    this.reference.add({ ...message, opens: isFirst && this.opens })
    sinceNotice.push(this.reference.head.message)
  }

  #reply(callCount) {
    const { chat } = this
    const id = this.name('reply')
    const reasoning = this.name('why')
    const calls = Array.from({ length: callCount }, () => this.name('call'))
    const content = [
      { type: 'reasoning', text: reasoning },
      text(id),
      ...calls.map((call) => ({ type: 'tool-call', id: call, name: 'read', arguments: '{}' })),
    ]
    const request = chat.session.deriveMessages()
    const prefix = [...chat.lines(), lineOf({ role: 'assistant', content, source: {} })]
    this.signed.set(id, { prefix, seq: chat.session.seq })
    const blocks = content.map(({ type }) => ({ type }))
    return () => {
      chat.reply(id, content, this.api && { response: { api: this.api }, blocks })
      this.lastRequest = request
      this.#add({ id, kind: 'reply', role: 'assistant', text: id, reasoning, calls })
      for (const call of calls) {
        const result = this.name('result')
        chat.result(result, call)
        this.#add({ id: result, kind: 'result', role: 'tool', text: result, answers: { step: id, call } })
      }
    }
  }
}
