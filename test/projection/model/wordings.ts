// How messages read, worked out from the promises the slow and obvious way. It shares no code with the projection.

const BARE = { reasoning: '', images: [], calls: [], changes: [], substitutions: [] }

export class Wordings {
  /** Each has its `changes`, oldest first: how it read after each, and the replaced `range` that this depends on. */
  messages = new Map()
  note = { text: '' }
  clock = 0

  /** `message` is `{id, kind, role, text, reasoning, images, calls, opens, answers, prompt}`. */
  register(message) {
    const stored = { ...BARE, ...message, at: this.clock++ }
    this.messages.set(message.id, stored)
    return stored
  }

  /** A message as it reads on a path, by default the visible one. */
  now(id, path) {
    const message = this.messages.get(id)
    return this.applying(message.changes, path) ?? message
  }

  applying(changes, path) {
    return changes.findLast(({ range }) => !range || range.needs.every((one) => (path ?? this.path).includes(one)))
  }

  /** Whether another message of a replaced range stands for it. */
  isReplaced({ id }, path) {
    const { range, removed } = this.now(id, path)
    return range !== undefined && removed === 'deleted' && range.first !== id
  }

  /** What is sent of a text: DSH's pruning shortens a result until someone words it anew, or pins it. */
  textOf(id, reading = this.now(id)) {
    const original = this.messages.get(id)
    return original.pruned && !original.pinned && !reading.worded ? `${original.text}-pruned` : reading.text
  }

  change(id, fields, range) {
    const message = this.messages.get(id)
    const now = this.now(id)
    const change = {
      ...now,
      ...fields,
      worded: now.worded || 'text' in fields,
      range: range ?? now.range,
      alike: undefined,
    }
    message.changes = message.changes.toSpliced(message.changes.indexOf(now) + 1, 0, change)
  }

  /** A replaced range counts only on a path that holds all of it. */
  rangeOf(ids) {
    return ids.length > 1
      ? { first: ids[0], needs: ids.map((id) => this.messages.get(id)).filter((one) => this.path.includes(one)) }
      : undefined
  }

  /** The messages that stand or fall with this one's present wording. */
  replacedWith(id) {
    const { range } = this.now(id)
    return [...this.messages.values()].filter((one) => range && this.now(one.id).range === range)
  }

  restore(id, lastChange) {
    const message = this.messages.get(id)
    const now = this.now(id)
    if (!lastChange) message.changes = []
    else if (now.range && message.changes.find(({ range }) => range === now.range) === now) {
      for (const one of this.messages.values()) one.changes = one.changes.filter(({ range }) => range !== now.range)
    } else message.changes = message.changes.filter((change) => change !== now)
  }

  /** In every way that a message can come to be read. Summaries are changed alike, so they hold. */
  substitute(find, replacement) {
    const at = this.clock++
    for (const message of this.messages.values()) {
      if (message.absent) continue
      const kept = [message, ...message.changes].filter(({ removed }) => !removed)
      for (const reading of kept.filter((one) => kept.findLast(({ range }) => range === one.range) === one)) {
        const text = this.textOf(message.id, reading)
        if (!`${text} ${reading.reasoning}`.includes(find)) continue
        const change = { ...reading, reasoning: reading.reasoning.replaceAll(find, replacement), alike: at }
        if (text.includes(find)) Object.assign(change, { text: text.replaceAll(find, replacement), worded: true })
        if (reading.reasoning.includes(find)) change.cleared = true
        message.changes = message.changes.toSpliced(message.changes.indexOf(reading) + 1, 0, change)
        message.substitutions = [...message.substitutions, at]
      }
    }
  }

  /** What undo puts back. */
  copies() {
    const copyOf = ({ changes, substitutions, pinned, absent }) => ({ changes, substitutions, pinned, absent })
    return [[this.note, { ...this.note }], ...[...this.messages.values()].map((message) => [message, copyOf(message)])]
  }
}
