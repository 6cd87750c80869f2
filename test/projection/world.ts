// Plays random actions on the real projection and on the reference model at once, and compares them after each.
import { ok, deepStrictEqual as same } from 'node:assert'
import { StoredConversation } from '../../dsh/sessions/conversation.ts'
import { textOf } from '../../projection/log/message.ts'
import { stateOf } from '../../projection/views/state.ts'
import { Chat } from './chat.ts'
import { lineOf, objections } from './checks.ts'
import { image, SOURCES, text } from './log.ts'
import { Reference, starts } from './reference.ts'

const pick = (list, n) => list[n % list.length]

const BARE = { reasoning: '', images: [], calls: [], cleared: undefined, whole: true }
const whole = (kind, role, text) => ({ ...BARE, text, removed: undefined, role: kind === 'result' ? 'tool' : role })
const deleted = ({ role }) => ({ ...BARE, text: '.', removed: 'deleted', role })

export class World {
  reference = new Reference()
  /** For each signed reply: the prefix that it was signed over. */
  signed = new Map()
  lastReplacement = -1
  lastRequest = []
  count = 0

  constructor(api, tally) {
    this.api = api
    this.tally = tally
    this.chat = new Chat()
  }

  name(prefix) {
    return `${prefix}${++this.count}`
  }

  check(asked = false) {
    const { chat, reference } = this
    const messages = chat.session.deriveMessages()
    const signs = this.api === 'anthropic-messages'
    same(objections(messages, { asked, reasons: !signs }), [])
    // Which reasoning survives on a signing API is judged by its signature, below.
    const compared = (lines) => (signs ? lines.map((line) => line.replace(/<[^>]*> /, '')) : lines)
    same(compared(messages.map(lineOf)), compared(reference.lines(asked)))
    if (signs) this.#checkSignatures(messages)
    same(chat.conversation.lastRequest(), this.lastRequest)
    if (asked) return
    const cold = new StoredConversation(chat.session.header, chat.session.snapshotEvents()).projector
    same(cold.composition().request(), messages)
    const state = chat.state()
    same(stateOf(cold.composition()), state)
    same(
      [state.canUndo, state.canRedo, state.pending !== null],
      [reference.undo.length > 0, reference.redo.length > 0, reference.pending !== undefined],
    )
    const isRow = ({ id, kind, answers, prompt }) =>
      (kind === 'result' ? reference.now(answers.step).calls.length > 0 : !reference.now(id).removed) &&
      !(prompt && reference.now(prompt).removed)
    const ids = (messages) => messages.map(({ id }) => id)
    same(chat.rows(), ids(reference.path.filter((one) => one.follows === undefined && isRow(one))))
    const placed = reference.order().filter((one) => one.follows !== undefined && !reference.isOrphan(one))
    same(
      state.placed.map(({ messageId }) => messageId),
      ids(placed),
    )
    this.#checkSlots(messages)
  }

  /** Event by event, the same words in the same order; and the same messages where nothing had to be flattened. */
  #checkSlots(messages) {
    const slots = this.chat.surface().flatMap(({ seq }) => this.chat.projector.composition().messageAt(seq) ?? [])
    same(objections(slots), [])
    if (slots.length === messages.length) return same(slots, messages)
    const words = (list) =>
      list
        .map(textOf)
        .join(' ')
        .replace(/\[[^\]]*\]/g, ' ')
        .split(/\s+/)
        .filter(Boolean)
    same(words(slots), words(messages))
  }

  #checkSignatures(messages) {
    for (const [index, message] of messages.entries()) {
      const signed = this.signed.get(message.id)
      if (!signed || message.role !== 'assistant') continue
      const reasons = message.content.some(({ type }) => type === 'reasoning')
      same(reasons, message.source.replayState !== undefined)
      // DSH's own compaction also changes a prefix, and the plugin leaves that as DSH has it.
      const prefix = messages.slice(0, index + 1).map(lineOf)
      const isNative = (lines) => lines.some((line) => /summary|pruned/.test(line))
      if (signed.seq < this.lastReplacement && (isNative(prefix) || isNative(signed.prefix))) continue
      if (reasons) same(prefix, signed.prefix)
    }
  }

  #user(kind, round, { images = [], prompt } = {}) {
    const id = this.name(kind)
    this.chat.user(id, SOURCES[kind], [...images.map(image), text(id)])
    this.reference.add({ id, kind, role: 'user', text: id, images, round, prompt })
    return id
  }

  #reply(round, callCount) {
    const { chat, reference } = this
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
      reference.add({ id, kind: 'reply', role: 'assistant', text: id, reasoning, calls, round })
      for (const call of calls) {
        const result = this.name('result')
        chat.result(result, call)
        reference.add({ id: result, kind: 'result', role: 'tool', text: result, round, answers: { step: id, call } })
      }
    }
  }

  /** Returns whether the turn counts as answered. */
  #turn(round, open, { calls, outcome, steers, meanwhile }) {
    const { chat, reference } = this
    chat.startTurn()
    let replied = false
    const steps = [...calls, 0]
    for (const [index, callCount] of steps.entries()) {
      chat.startStep()
      if (index === 0) open()
      else if (steers) this.#user('prompt', round)
      if (!reference.surface.some(({ kind }) => kind === 'standing') && this.standing) this.#user('standing', round)
      this.check(true)
      if (index < steps.length - 1 || outcome === 'completed' || outcome === 'cut') {
        const arrive = this.#reply(round, callCount)
        if (meanwhile && index === 0) this.rewrite(meanwhile)
        arrive()
        replied = true
      }
      chat.endStep()
    }
    chat.endTurn(outcome === 'cut' ? 'aborted' : outcome)
    return replied && outcome !== 'error'
  }

  prompt({ images, skill, reportFirst, standing, ...turn }) {
    const round = this.name('round')
    this.standing ||= standing
    const open = () => {
      if (reportFirst) this.#user('report', round)
      const prompt = this.#user('prompt', round, { images: Array.from({ length: images }, () => this.name('image')) })
      if (skill) this.#user('skill', round, { prompt })
    }
    this.#turn(round, open, turn)
  }

  report(turn) {
    const round = this.name('round')
    this.#turn(round, () => this.#user('report', round), turn)
  }

  regenerate({ n, scope, steered, keepLater, ...turn }) {
    const { path } = this.reference
    if (path.length === 0) return
    const target = n % 2 ? path.at(-1) : pick(path, n)
    const instruction = steered ? this.name('instruction') : undefined
    const made = this.#try('regenerate', { target: target.id, scope, instruction, keepLater })
    if (!made) return
    const inTurn = (index) => path[index]?.round === target.round
    const replyFrom = (start) =>
      path.findIndex(({ kind }, index) => index >= start && kind === 'reply' && inTurn(index))
    const end = path.findLastIndex((_, index) => inTurn(index))
    const from = { turn: 0, step: path.indexOf(target) + 1, reply: end }[made.wholeTurn ? 'turn' : scope]
    this.#attempt(target.round, replyFrom(from) < 0 ? end + 1 : replyFrom(from), { instruction, keepLater }, turn)
  }

  continue({ n, ...turn }) {
    const { path } = this.reference
    const reply = pick(path.filter(({ kind }) => kind === 'reply').reverse(), n % 2 ? 0 : n)
    if (!reply || !this.#try('continue', { target: reply.id })) return
    const { instruction } = this.chat.projector.state.attempts.running.steering
    this.#attempt(
      reply.round,
      path.indexOf(reply),
      { instruction, continues: reply.id },
      { ...turn, meanwhile: undefined },
    )
  }

  #attempt(round, length, rules, turn) {
    const end = this.reference.attempt(round, length, rules)
    end(this.#turn(round, () => this.#user('notice', round), turn))
  }

  compact({ n }) {
    const { surface } = this.reference
    const cuts = surface.flatMap((message, index) => (index > 0 && message.kind !== 'result' ? [index] : []))
    if (cuts.length === 0) return
    const [id, count] = [this.name('summary'), n % 2 ? cuts.at(-1) : pick(cuts, n)]
    same(objections(this.chat.compact(id, count)), [])
    this.reference.compact(id, count)
    this.lastReplacement = this.chat.session.seq
    this.tally(surface[0].covers.some(({ covers }) => covers) ? 'nested compaction' : 'compaction')
  }

  prune({ n }) {
    const results = this.reference.surface.filter(({ kind, pruned }) => kind === 'result' && !pruned)
    if (results.length === 0) return
    const { id } = pick(results, n)
    this.chat.prune(id)
    this.reference.prune(id)
    this.lastReplacement = this.chat.session.seq
  }

  restart() {
    this.chat = this.chat.restart()
  }

  /** The operation, if one was written: a refused or idle one must write nothing. `mirror` makes it on the reference. */
  #try(op, input, mirror) {
    const { seq } = this.chat.session
    const result = this.chat.try(op, input)
    const done = typeof result === 'object'
    same(this.chat.session.seq, done ? seq + 1 : seq)
    this.tally(done ? op : `refused: ${result}`)
    if (done && this.chat.projector.composition().expanded.length > 0) this.tally('expansion')
    if (done) mirror?.()
    this.idle = result === undefined
    return done && result
  }

  #addressable() {
    const { reference } = this
    return [...reference.order(), ...reference.visible().filter(({ covers }) => covers)]
  }

  /** One change of one message: `[op, input, what it does to the reference]`. */
  #rewording({ how, n, m, role }) {
    const { reference } = this
    const { id, kind, images } = pick(this.#addressable(), n)
    const text = this.name('new')
    const change = (fields) => () =>
      reference.change(id, typeof fields === 'function' ? fields(reference.now(id)) : fields)
    const reasoning = m % 2 ? text : ''
    const pinned = m % 4 > 0
    const [op, input, mirror] = {
      reply: ['edit', { text }, change({ text, removed: undefined })],
      thinking: ['edit', { part: 'thinking', text: reasoning }, change({ reasoning, cleared: true })],
      all: ['edit', { part: 'all', text, role }, change(whole(kind, role, text))],
      retract: ['retract', {}, change({ text: '.', reasoning: '', images: [], removed: 'retracted', cleared: true })],
      delete: ['delete', {}, change(deleted(reference.messages.get(id)))],
      restore: ['restore', { lastChange: m % 2 === 0 }, () => reference.restore(id, m % 2 === 0)],
      image: [
        'remove-image',
        { index: m % 2 },
        change((now) => ({ images: now.images.filter((one) => one !== images[m % 2]) })),
      ],
      pin: ['pin', { pinned }, () => Object.assign(reference.messages.get(id), { pinned })],
    }[how]
    return [op, { messageId: id, ...input }, mirror]
  }

  rewrite(action) {
    const { reference } = this
    if (this.#addressable().length === 0) return false
    const [op, input, mirror] = this.#rewording(action)
    const done = this.#try(op, input, () => reference.step(mirror))
    if (this.idle) {
      // What is not written must be what would have changed nothing.
      const [before, { undo, redo }] = [reference.lines(), reference]
      const opened = () =>
        reference
          .order()
          .map(({ id }) => [
            reference.textOf(id),
            reference.now(id).reasoning,
            reference.now(id).removed,
            !!reference.messages.get(id).pinned,
          ])
      const read = opened()
      reference.step(mirror)
      same(opened(), read)
      reference.takeBack()
      Object.assign(reference, { undo, redo })
      same(reference.lines(), before)
    }
    return done
  }

  batch({ actions }) {
    if (this.#addressable().length === 0) return false
    const made = actions.map((action) => this.#rewording(action))
    const operations = made.map(([op, input]) => ({ op, ...input }))
    // Each of the operations that were kept is the first of its kind and message that is left.
    const mirror = () => {
      const kept = this.chat.records().at(-1).operations
      const matches = ([op, { messageId, text, pinned }]) =>
        op === kept[0]?.op && messageId === kept[0].target && text === kept[0].text && pinned === kept[0].pinned
      for (const one of made) if (matches(one) && kept.shift()) one[2]()
    }
    return this.#try('batch', { operations }, () => this.reference.step(mirror))
  }

  replace({ n, m, role }) {
    const { reference, chat } = this
    if (this.#addressable().length === 0) return false
    const start = pick(this.#addressable(), n)
    const list = start.covers
      ? reference.visible().filter(({ kind }) => kind !== 'standing' && kind !== 'notice')
      : reference.order()
    const from = list.indexOf(start)
    const end = list[Math.min(from + (m % 4), list.length - 1)]
    // An end that stands for an earlier range stands for all of it.
    const to = Math.max(...[end, ...reference.replacedWith(end.id)].map((one) => list.indexOf(one)))
    const [first, ...rest] = list.slice(from, to + 1)
    const text = this.name('new')
    const mirror = () => {
      const ids = chat.records().at(-1).rest
      // Behind a summary the range is made of what that covers, which the list above need not have opened alike.
      if (!reference.surface.some(({ covers }) => covers))
        same(
          ids,
          rest.map(({ id }) => id),
        )
      const range = reference.rangeOf([first.id, ...ids])
      reference.change(first.id, whole(first.kind, role, text), range)
      for (const id of ids) reference.change(id, deleted(reference.messages.get(id)), range)
    }
    return this.#try('replace', { start: chat.seq(start.id), end: chat.seq(end.id), role, text }, () =>
      reference.step(mirror),
    )
  }

  insert({ n, role, position }) {
    const { reference } = this
    const beside = position && pick(reference.order(), n)?.id
    const text = this.name('inserted')
    const message = { id: text, kind: role === 'user' ? 'prompt' : 'reply', role, text }
    return this.#try('insert', { target: beside, role, text, position }, () =>
      reference.insert(message, beside, position ?? 'after'),
    )
  }

  substitute({ n }) {
    const [find, replace] = [pick(['reply', 'prompt', 'why', 'new', 'result', 'summary'], n), this.name('X')]
    return this.#try('substitute', { find, replace, matchCase: true }, () =>
      this.reference.step(() => this.reference.substitute(find, replace)),
    )
  }

  clear({ n }) {
    const { reference, chat } = this
    const keepLast = n % 3
    const results = reference.visible().filter((one) => one.kind === 'result' && !reference.isOrphan(one))
    const old = results
      .slice(0, Math.max(0, results.length - keepLast))
      .filter(({ id, pinned }) => !pinned && !reference.now(id).text.startsWith('[Cleared'))
    const mirror = () => {
      const cleared = chat.records().at(-1).results
      same(
        cleared.map(([id]) => id),
        old.map(({ id }) => id),
      )
      for (const [id, text] of cleared) reference.change(id, whole('result', 'user', text))
    }
    return this.#try('clear-results', { keepLast, minTokens: 0 }, () => reference.step(mirror))
  }

  /** A fork at the end of any turn reads the start of what its parent reads. */
  fork({ n }) {
    const { chat, reference } = this
    const ends = chat.session.snapshotEvents().filter(({ type }) => type === 'turn/end')
    const fork = chat.fork(n % 2 ? chat.session.seq : pick(ends, n).seq + 1)
    same(objections(fork.session.deriveMessages()), [])
    // Summaries and pruning that came after the cut are not in the fork.
    if (n % 2 === 0 && [...reference.messages.values()].some(({ covers, pruned }) => covers || pruned)) return
    const held = ({ id }) => fork.projector.state.messages.byId(id) && !id.startsWith('standing')
    const read = (one) =>
      one.session
        .deriveMessages()
        .filter(held)
        .map((message) => `${message.id} ${textOf(message)}`)
    same(read(fork), read(chat))
  }

  mark({ n }) {
    const prompts = this.reference.path.filter(({ kind }) => kind === 'prompt')
    const { id } = pick(prompts, n) ?? {}
    return id !== undefined && this.#try('mark', { target: id }, () => this.reference.mark(id))
  }

  select({ n }) {
    const { left, path } = this.reference
    const { id } =
      pick(
        [...new Set(left.flat())].filter((message) => !path.includes(message)),
        n,
      ) ?? {}
    if (id) this.#try('select', { target: id }, () => this.reference.select(id))
  }

  cancel() {
    this.#try('cancel', {}, () => this.reference.cancel())
  }

  /** No undo hides a message that was sent on the branch that it returns to. */
  undo() {
    const { reference, chat } = this
    const step = reference.undo.at(-1)
    const isBack = step?.leaves && starts(reference.path, step.path) && reference.path.length > step.path.length
    const before = chat.rows()
    const done = this.#try('undo', {}, () => reference.takeBack())
    if (done && isBack && !step.pending) {
      same(chat.rows(), before)
      this.tally('undo on the branch that was left')
    }
    return done
  }

  /** Rewinds, pages back to the branch that was left, writes on there, and undoes the rewind. Chance alone seldom does. */
  comeBack({ n, prompt }) {
    const { id } = this.reference.path.at(-1) ?? {}
    if (!this.mark({ n })) return
    this.#try('select', { target: id }, () => this.reference.select(id))
    this.prompt(prompt)
    this.undo()
  }

  redo() {
    return this.#try('redo', {}, () => this.reference.repeat())
  }

  /** Makes a run of operations, undoes them all and redoes them all. Each history on the way must recur exactly. */
  roundTrip({ actions }) {
    const now = () => this.chat.session.deriveMessages()
    const seen = [now()]
    for (const action of actions) if (this[action.type](action)) seen.push(now())
    for (const before of seen.slice(0, -1).reverse()) {
      ok(this.undo())
      same(now(), before)
    }
    for (const after of seen.slice(1)) {
      ok(this.redo())
      same(now(), after)
    }
  }

  /** With every overlay restored, each message can be selected, and is then read: itself, or in a summary. */
  checkReachable() {
    const { chat, reference } = this
    const restorable = () =>
      chat.projector.view.stamps().flatMap(({ logged, overlay }) => (overlay.layers.length > 0 ? [logged.id] : []))
    // A summary's own edit goes first, outer summaries before inner ones, and a step before its results.
    const rank = (id) => (id.startsWith('summary') ? -chat.seq(id) : chat.seq(id))
    for (const target of restorable().sort((a, b) => rank(a) - rank(b)))
      same(chat.try('restore', { target }).op, 'restore')
    for (const { id, kind, inserted, follows } of reference.messages.values()) {
      if (['standing', 'notice', 'summary'].includes(kind) || inserted) continue
      chat.try('select', { target: id })
      const item = chat.projector.state.messages.byId(id)
      const items = chat.projector.lines.map(({ anchor }) => anchor)
      ok(follows || chat.rows().includes(id), `${id} is not on screen`)
      ok(
        items.some((one) => one.original === item || one.spans(item)),
        `${id} is not read`,
      )
    }
  }
}
