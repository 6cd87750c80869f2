// What the model should read. A summary remembers in full what it was made from, and may be sent only in place of that.
import { Branches } from './branches.ts'

export class Reference extends Branches {
  /** Oldest first. Each covers the one before it. */
  summaries = []
  /** The ids of the summaries that the projection has opened. `objectionsToSummaries` judges that choice. */
  opened = []

  /** The summariser read the first `count` visible messages, and DSH took those of `gone` off its surface. */
  compact(id, count, gone) {
    const summary = this.register({ id, kind: 'summary', role: 'user', text: id })
    Object.assign(summary, { covers: [...this.summaries, ...this.order().slice(0, count)], count, gone })
    summary.saw = this.#sight(summary)
    this.summaries.push(summary)
  }

  /** A summary that is sent must stand for just what it read. One that does has to be sent, unless that is in doubt. */
  objectionsToSummaries() {
    const held = this.summaries.findLastIndex(({ id }) => !this.opened.includes(id))
    return this.summaries.slice(Math.max(held, 0)).flatMap((summary) => {
      // One that has read an attempt's instruction is for that attempt's version alone.
      const { asked } = summary
      const restored = this.#under(summary).flatMap(({ substitutions, changes }) =>
        substitutions.filter((at) => !changes.some(({ alike }) => alike === at)),
      )
      const hasRestored = summary.changes.some(({ alike }) => restored.includes(alike))
      const isTrue =
        !hasRestored &&
        summary.saw === this.#sight(summary) &&
        (!asked || asked.told === this.told || this.path.includes(asked.answer))
      if (!this.opened.includes(summary.id)) return isTrue ? [] : `${summary.id} is sent for something else`
      const near = this.order().slice(0, summary.count + 1)
      const inDoubt =
        this.told ||
        restored.length > 0 ||
        near.some(({ moved }) => moved) ||
        summary.gone.includes(near[summary.count]?.id)
      return isTrue && !inDoubt ? `${summary.id} is opened for nothing` : []
    })
  }

  /** The visible messages in reading order, with the summary that is sent in place of those that it covers. */
  visible() {
    const held = this.summaries.findLast(({ id }) => !this.opened.includes(id))
    return held ? [held, ...this.order().slice(held.count)] : this.order()
  }

  /** What the running attempt is told, unless the summary that is sent has it. */
  asked() {
    const held = this.summaries.findLastIndex(({ id }) => !this.opened.includes(id))
    const isSummarised = this.summaries.slice(0, held + 1).some(({ asked }) => asked?.told === this.told)
    return isSummarised ? [] : (this.told ?? [])
  }

  /** Whether a message went with its step, or with the wording of its prompt that it follows. */
  isOrphan(message) {
    const { answers, prompt } = message
    if (answers) return !this.now(answers.step).calls.includes(answers.call)
    const before = prompt ? this.path.slice(0, this.path.indexOf(message)) : []
    const owner = before.findLast(({ id, sent = id }) => sent === prompt)?.id ?? prompt
    return owner !== undefined && this.now(owner).removed !== undefined
  }

  /** Without standing context and placeholder prompts, which belong to no branch. */
  lines(messages = this.visible()) {
    return messages.flatMap((original) => {
      const message = this.now(original.id)
      const reasoning = message.reasoning || (message.calls.length > 0 && original.reasoning ? '.' : '')
      const isRead = !this.isOrphan(original) && (message.removed !== 'deleted' || message.kind === 'result')
      const under = original.covers
        ? [...original.covers.filter(({ covers }) => covers).reverse(), ...this.order().slice(0, original.count)]
        : []
      const pinned = under.filter((one) => one.pinned && !this.now(one.id).removed && !this.isOrphan(one))
      return [
        ...(isRead ? [lineOf({ ...message, reasoning, text: this.textOf(original.id) })] : []),
        ...pinned.map(({ id }) => repeated(this.now(id))),
      ]
    })
  }

  #under(summary) {
    return [...summary.covers.filter(({ covers }) => covers), ...this.order().slice(0, summary.count)]
  }

  #sight(summary) {
    const wording = ({ changes }) => {
      const change = this.applying(changes.filter(({ alike }) => !(alike > summary.at)))
      return (
        change &&
        ['text', 'reasoning', 'images', 'role', 'removed', 'whole', 'cleared', 'worded'].map((key) => change[key])
      )
    }
    return JSON.stringify(this.#under(summary).map((message) => [message.id, wording(message)]))
  }
}

function lineOf({ role, reasoning, text, images, calls }) {
  const parts = [
    reasoning && `<${reasoning}>`,
    text,
    ...images.map((name) => `[${name}]`),
    ...calls.map((call) => `(${call})`),
  ]
  return `${role}: ${parts.filter(Boolean).join(' ')}`
}

/** A pinned message after its summary. A call or a result cannot stand alone, and is quoted. */
function repeated(message) {
  if (message.role !== 'tool' && message.calls.length === 0) return lineOf({ ...message, reasoning: '' })
  const lines = [message.text, ...message.calls.map(() => '[calls read with {}]')]
  return `user: [${message.role === 'tool' ? 'tool result' : message.role}]\n${lines.join('\n')}\n\n`
}
