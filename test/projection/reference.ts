// What the model should read, worked out the slow and obvious way: the path is a list, undo keeps copies, and a
// summary remembers in full what it was made from. It shares no code with the projection.

export class Reference {
  messages = new Map()
  surface = []
  path = []
  /** Every path that the head has left, oldest first. */
  left = []
  changes = new Map()
  undo = []
  redo = []
  /** While a rewind is pending: its marks, as entries of the undo stack. */
  pending = undefined
  forced = []
  clock = 0

  /** `message` is `{id, kind, role, text, reasoning, images, calls, round, answers, prompt}`. */
  add(message) {
    const stored = { reasoning: '', images: [], calls: [], ...message, at: this.clock++ }
    this.messages.set(message.id, stored)
    this.surface.push(stored)
    if (message.kind === 'prompt') this.pending = undefined
    if (message.kind !== 'standing' && message.kind !== 'notice') this.path = [...this.path, stored]
  }

  compact(id, count) {
    const summary = {
      id,
      kind: 'summary',
      role: 'user',
      text: id,
      reasoning: '',
      images: [],
      calls: [],
      at: this.clock++,
    }
    summary.covers = this.surface.splice(0, count, summary)
    summary.saw = this.#sight(summary)
    this.messages.set(id, summary)
  }

  prune(id) {
    this.messages.get(id).pruned = true
  }

  /** A message as it reads now. */
  now(id) {
    return this.changes.get(id) ?? this.messages.get(id)
  }

  rewrite(edits) {
    this.#remember({ changes: edits.map(([id]) => [id, this.changes.get(id)]) })
    for (const [id, change] of edits) this.#set(id, change && { ...this.now(id), ...change })
  }

  mark(id) {
    const entry = this.#remember({ path: this.path, pending: this.pending, markedAt: this.clock })
    const pending = [...(this.pending ?? []), entry.key]
    this.#move(this.path.slice(0, this.path.indexOf(this.messages.get(id))))
    this.pending = pending
  }

  cancel() {
    const marks = this.undo.filter(({ key }) => this.pending.includes(key))
    this.undo = this.undo.filter((entry) => !marks.includes(entry))
    this.redo.push(this.#swap({ ...marks[0], pending: undefined }, true))
  }

  takeBack() {
    this.redo.push(this.#swap(this.undo.pop(), this.pending !== undefined))
  }

  repeat() {
    this.undo.push(this.#swap(this.redo.pop(), false))
  }

  select(id) {
    const message = this.messages.get(id)
    const isLeaf = (path) =>
      ![...this.left, this.path].some((other) => other.length > path.length && starts(other, path))
    const own = this.left.find((path) => path.includes(message))
    const under = own.slice(0, own.indexOf(message) + 1)
    this.#move(this.left.findLast((path) => starts(path, under) && isLeaf(path)))
    this.pending = undefined
    this.redo = []
  }

  /** Returns what to call when the new turn has ended. */
  regenerate(round, scope) {
    const turn = this.path.filter((message) => message.round === round)
    const replies = turn.filter(({ kind }) => kind === 'reply')
    const redone = scope === 'turn' ? replies[0] : replies.find((reply) => reply === turn.at(-1))
    const entry = this.#remember({ path: this.path, pending: this.pending, markedAt: undefined })
    const startedAt = this.clock
    this.#move(this.path.slice(0, redone ? this.path.indexOf(redone) : this.path.indexOf(turn.at(-1)) + 1))
    this.pending = undefined
    // Compactions here come between turns, so each that covers the prompt and is newer than the head is after the answer.
    const prompt = this.path.findLast((one) => one.round === round && one.kind === 'prompt') ?? turn[0]
    const swallowed = (one) => one.covers && one.at > this.path.at(-1).at && leaves(one).includes(prompt)
    this.forced = this.path.length > 0 ? [...this.messages.values()].filter(swallowed) : []
    return (succeeded) => {
      this.forced = []
      if (succeeded) return
      this.undo = this.undo.filter((other) => other !== entry)
      this.#swap({ ...entry, markedAt: startedAt }, true)
    }
  }

  /** The surface, less other branches, with stale summaries opened. */
  visible() {
    const open = (message, goneAt) => {
      if (message.covers) {
        const stale = this.forced.includes(message) || message.saw !== this.#sight(message)
        return stale ? message.covers.flatMap((covered) => open(covered, message.at)) : [message]
      }
      if (message.kind === 'standing') {
        const resent = [...this.messages.values()].some(({ kind, at }) => kind === 'standing' && at > goneAt)
        return resent ? [] : [message]
      }
      return this.path.includes(message) ? [message] : []
    }
    return this.surface.flatMap((message) => open(message, Infinity))
  }

  lines(asked) {
    const lines = []
    const needPrompt = () => {
      if ((lines.at(-1) ?? 'assistant').startsWith('assistant')) lines.push('user: .')
    }
    for (const original of this.visible()) {
      const message = this.now(original.id)
      if (message.removed === 'deleted' && message.kind !== 'result') continue
      if (message.answers && !this.now(message.answers.step).calls.includes(message.answers.call)) continue
      if (message.prompt && this.now(message.prompt).removed) continue
      if (message.role === 'assistant') needPrompt()
      const reasoning = message.reasoning || (message.calls.length > 0 && original.reasoning ? '.' : '')
      const text = original.pruned && message.text === original.text ? `${message.text}-pruned` : message.text
      const parts = [
        reasoning && `<${reasoning}>`,
        text,
        ...message.images.map((name) => `[${name}]`),
        ...message.calls.map((call) => `(${call})`),
      ]
      lines.push(`${message.role}: ${parts.filter(Boolean).join(' ')}`)
    }
    if (asked) needPrompt()
    return lines
  }

  #sight(summary) {
    const seen = leaves(summary).filter((message) => message.covers || this.path.includes(message))
    return JSON.stringify(seen.map(({ id }) => [id, this.changes.get(id)?.stamp]))
  }

  #set(id, change) {
    if (!change) this.changes.delete(id)
    else {
      const { text, reasoning, images, role, removed, whole, cleared } = change
      this.changes.set(id, { ...change, stamp: [text, reasoning, images, role, removed, whole, cleared] })
    }
  }

  #remember(entry) {
    const keyed = { ...entry, key: Symbol() }
    this.undo.push(keyed)
    this.redo = []
    return keyed
  }

  #move(path) {
    this.left.push(this.path)
    this.path = path
  }

  /** Puts back what an entry holds, and returns an entry that holds what was there. */
  #swap(entry, carries) {
    if (entry.changes) {
      const changes = entry.changes.map(([id]) => [id, this.changes.get(id)])
      for (const [id, change] of entry.changes) this.#set(id, change)
      return { ...entry, changes }
    }
    const inverse = { ...entry, path: this.path, pending: this.pending }
    const isNew = (message) => message.at >= entry.markedAt && message.at > (entry.path.at(-1)?.at ?? -1)
    const reports = carries ? this.path.filter((message) => message.kind === 'report' && isNew(message)) : []
    this.#move([...entry.path, ...reports])
    this.pending = entry.pending
    return inverse
  }
}

const starts = (path, prefix) => prefix.every((message, index) => path[index] === message)

/** All that a summary covers, nested summaries included. */
export const leaves = (summary) => summary.covers.flatMap((one) => (one.covers ? [one, ...leaves(one)] : [one]))
