// The branches, from the promises: a plain tree in which keeping later turns copies them, and undo keeps copies.
import { Wordings } from './wordings.ts'

export const nodesTo = (node) => (node.parent ? [...nodesTo(node.parent), node] : [])
export const pathTo = (node) => nodesTo(node).map(({ message }) => message)
export const subtree = (node) => [node, ...node.children.flatMap(subtree)]
export const leadsTo = (node, end) => node === end || (end.parent !== undefined && leadsTo(node, end.parent))
export const isAside = (node) => nodesTo(node).some(({ aside }) => aside)
export const isClosing = ({ kind, calls }) => kind === 'reply' && calls.length === 0

const lastRead = (node) => (node.message?.absent ? lastRead(node.parent) : node)
const next = (node) => node.children.flatMap((one) => (one.aside ? [] : one.message.absent ? next(one) : one))

/** How many nodes have been made. */
let count = 0

function childOf(parent, message) {
  const node = { message, parent, children: [], number: count++ }
  parent.children.push(node)
  return node
}

const along = (start, messages) => messages.reduce(childOf, start)

export class Branches extends Wordings {
  root = { children: [] }
  head = this.root
  /** Every head that was left, oldest first. */
  left = []
  undo = []
  redo = []
  /** While a rewind is pending: its marks, as keys of the undo stack. */
  pending = undefined
  /** `{asks, done, running}` while something is left of a run. */
  run = undefined
  /** While an attempt runs: the lines that it alone is told. */
  told = undefined

  get path() {
    return pathTo(this.head)
  }

  /** The visible nodes, without those whose insertion was undone. */
  nodes(end = this.head) {
    return nodesTo(end).filter(({ message }) => !message.absent)
  }

  order() {
    return this.nodes().map(({ message }) => message)
  }

  /** A message that DSH logs. */
  add(message) {
    this.head = childOf(this.head, this.register(message))
    if (message.kind !== 'prompt') return
    this.pending = undefined
    this.run = undefined
  }

  /** What was replaced before the first turn belongs to the summary that stands for it. */
  turns() {
    const isSaid = ({ message }) => !this.isReplaced(message) && (message.kind !== 'skill' || message.opens === true)
    return this.#stretches(this.head).filter((turn) => turn.some(isSaid))
  }

  /** A turn begins with what DSH began it with, or with what the plugin put after a closing reply. */
  #stretches(end = this.head) {
    const [turns, path] = [[], pathTo(end)]
    let before = null
    for (const node of this.nodes(end)) {
      const { kind, opens } = node.message
      const isContext = kind === 'report' || kind === 'skill'
      const counts = !this.isReplaced(node.message, path)
      const awaitsPrompt = before?.kind === 'report' || before?.kind === 'skill'
      const isSaid = counts && (!isContext || opens === true)
      const begins = isSaid && (!before || (opens && !awaitsPrompt && (opens === true || isClosing(before))))
      if (begins || turns.length === 0) turns.push([])
      turns.at(-1).push(node)
      if (isSaid) before = node.message
    }
    return turns
  }

  turnOf(node, end) {
    return this.#stretches(end).find((turn) => turn.includes(node))
  }

  /** Where going to a node may end: where the head last was under it, or else at any end. */
  endsUnder(node) {
    if (leadsTo(node, this.head)) return [this.head]
    const isOffered = (end) => nodesTo(end).every((one) => !one.aside || leadsTo(one, node))
    const ends = subtree(node).filter((end) => next(lastRead(end)).length === 0 && isOffered(end))
    const visited = this.left.findLast((end) => ends.includes(end))
    return visited ? [visited] : ends
  }

  /** Runs changes to messages as one step of undo. */
  step(make) {
    const copies = this.copies()
    make()
    this.#remember({ copies })
  }

  /** Nothing comes between a step and its results, or a prompt and its context. Without `beside`, it goes at the end. */
  insert(message, beside, position) {
    const nodes = this.nodes()
    let at = beside
      ? nodes.findIndex((one) => one.message.id === beside) + (position === 'after' ? 1 : 0)
      : nodes.length
    while (at > 0 && (nodes[at]?.message.answers || nodes[at]?.message.prompt)) at += position === 'after' ? 1 : -1
    const after = nodes[at]?.parent ?? this.head
    const inserted = this.register({ ...message, opens: 'after-reply', inserted: true, absent: true, moved: true })
    // At the head it opens a branch of its own. Elsewhere every branch goes through it.
    const under = after === this.head ? [] : after.children.splice(0)
    const node = Object.assign(childOf(after, inserted), { children: under })
    for (const child of under) child.parent = node
    if (after === this.head) this.head = node
    this.step(() => {
      inserted.absent = false
    })
  }

  mark(node) {
    const entry = this.go(node.parent)
    this.pending = [...(entry.pending ?? []), entry.key]
  }

  cancel() {
    const marks = this.undo.filter(({ key }) => this.pending.includes(key))
    this.undo = this.undo.filter((entry) => !marks.includes(entry))
    this.redo.push(this.#swap({ ...marks[0], pending: undefined, marks: [] }, true))
  }

  /** It goes back to the branch that the operation left, as far as that has grown since. */
  takeBack() {
    const last = this.undo.pop()
    // A branch of copies goes with its undo, unless a message has come since.
    const tops = last.known === this.#known() ? last.tops.map((node) => [node, 'aside', 'void']) : []
    const entry = { ...last, marks: [...tops, ...(last.marks ?? [])] }
    const visited = entry.leaves ? [...this.left.slice(entry.since), this.head] : []
    const below = visited.findLast((node) => leadsTo(entry.head, node)) ?? entry.head
    const isNew = (node) => node.number >= entry.count && !leadsTo(node, entry.head)
    const grown = below && (below === this.head || nodesTo(below).some(isNew)) ? below : entry.head
    this.redo.push(
      grown === entry.head
        ? this.#swap(entry, entry.isRewind && this.pending !== undefined)
        : this.#swap({ ...entry, head: grown, pending: undefined }),
    )
  }

  repeat() {
    this.undo.push(this.#swap(this.redo.pop()))
  }

  /** Paging is no step of undo, unless it brings a discarded version back. */
  page(end) {
    if (nodesTo(end).some(({ aside }) => aside === 'discarded')) return this.go(end, false)
    this.#swap({ head: end, marks: [] })
    this.redo = []
  }

  /** Moves the head as one step of undo. */
  go(head, isRewind = true, marks = []) {
    return this.#remember({ ...this.#swap({ head, marks }), isRewind, markedAt: this.clock })
  }

  drop(turn) {
    const [{ parent }, last] = [turn[0], turn.at(-1)]
    this.#rearrange(parent, () => (lastRead(this.head) === last ? parent : this.#keep(last, this.head, parent)))
  }

  pick(messages) {
    for (const message of messages) message.moved = true
    this.#rearrange(this.head, () => along(this.head, messages))
  }

  #known() {
    return [...this.messages.values()].filter(({ kind }) => kind !== 'summary').length
  }

  #rearrange(onto, grow) {
    const { length } = onto.children
    Object.assign(this.go(grow(), false), { tops: onto.children.slice(length), known: this.#known() })
  }

  label(node, name) {
    this.#remember(this.#swap({ marks: [[node, 'label', name]] }))
  }

  /** `head` is where the head goes, if it is on that version. */
  discard(node, head) {
    this.#remember(this.#swap({ head, marks: [[node, 'aside', 'discarded']] }))
  }

  /**
   * Starts an attempt, and returns what to call when its turn has ended. `id` is for a message that it writes, `step`
   * what the attempts of one run share, and `start` the node that a retry goes on from.
   */
  attempt(ask, { id, step = Symbol(), start = this.#startOf(ask, id) }) {
    const { last, instruction, continues, showsReply, keeps } = ask
    const old = last && this.now(last.message.id)
    const { redo, run } = this
    const back = { ...this.#swap({ head: start, marks: [] }), markedAt: this.clock }
    const entry = this.undo.some(({ key }) => key === step) ? undefined : this.#remember(back, step)
    const said = continues ? (continues.text ?? old.text) : showsReply && !old.removed && old.text
    this.told = [said && `assistant: ${said}`, (instruction || continues) && `user: ${instruction ?? ''}`].filter(
      Boolean,
    )
    this.run = run
    return (succeeded) => {
      this.told = undefined
      const made = nodesTo(this.head).slice(nodesTo(start).length)
      const { run } = this
      if (!succeeded) {
        if (entry && entry === this.undo.at(-1) && this.redo.length === 0) this.redo = redo
        this.undo = this.undo.filter((other) => other !== entry)
        const own = nodesTo(this.head).find((node) => !leadsTo(node, back.head) && !node.message.inserted)
        // What the user inserted at the old head meanwhile stays.
        const stays = leadsTo(back.head, this.head) && nodesTo(own?.parent ?? this.head).at(-1)
        this.#swap({ ...back, head: stays || back.head }, true)
        for (const node of [own, made.find(({ message }) => !message.inserted)]) if (node) node.aside = 'void'
      } else if (continues) {
        const reply = made.find(({ message }) => message.kind === 'reply').message
        reply.reasoning = old.reasoning || (reply.calls.length > 0 ? reply.reasoning : '')
        reply.text = `${said} ${reply.text}`
        reply.pinned ||= last.message.pinned
      }
      if (succeeded && keeps) {
        for (const { message } of made) message.moved = true
        const after = nodesTo(keeps).findLast(
          (node) => node === last || (leadsTo(last, node) && leadsTo(node, this.head)),
        )
        this.#swap({ head: this.#keep(after, keeps, this.head), marks: [] })
      }
      this.run = run
      return start
    }
  }

  #startOf({ from, wording, prompt, readOn }, id) {
    const written = (old, path, fields) => {
      const { text, images } = this.now(old.id, path)
      const { kind, opens, answers, sent = old.id } = old
      const role = kind === 'result' ? 'tool' : 'user'
      return this.register({ id, kind, role, text, images, opens, answers, sent, moved: true, ...fields })
    }
    if (prompt) {
      const message = written(prompt, pathTo(readOn), { opens: true, hasNoRow: true, pinned: prompt.pinned })
      const skills = [...this.messages.values()].filter(
        (one) => one.prompt === message.sent && !this.path.includes(one),
      )
      for (const skill of skills) skill.moved = true
      return along(this.head, [message, ...skills])
    }
    if (!wording) return from
    const old = wording.node.message
    const { pinned, first = old, inserted, hasNoRow = inserted } = old
    const message = written(old, this.path, { text: wording.text, pinned, first, hasNoRow })
    return along(wording.node.parent, [message, ...pathTo(from).slice(nodesTo(wording.node).length)])
  }

  /** Copies the turns after `last` with all their versions, and returns the copy of `end`. */
  #keep(last, end, onto) {
    const copies = new Map()
    const copy = (source, parent) => {
      copies.set(source, childOf(parent, source.message))
      for (const child of source.children) if (!child.aside) copy(child, copies.get(source))
    }
    const opens = ({ message }) => message.opens === true || message.inserted || message.kind === 'prompt'
    const isKept = (child) => leadsTo(child, end) || (opens(child) && !child.aside && !leadsTo(child, onto))
    for (const child of last.children.filter(isKept)) copy(child, onto)
    return copies.get(end)
  }

  #remember(entry, key = Symbol()) {
    const keyed = { ...entry, key }
    this.undo.push(keyed)
    this.redo = []
    return keyed
  }

  /** Puts back what an entry holds, and returns an entry that holds what was there. */
  #swap(entry, carries) {
    if (entry.copies) {
      const copies = this.copies().slice(0, entry.copies.length)
      for (const [message, copy] of entry.copies) Object.assign(message, copy)
      return { ...entry, copies }
    }
    const set = (marks) =>
      marks.map(([node, field, value]) => {
        const before = node[field]
        node[field] = value
        return [node, field, before]
      })
    const marks = set(entry.marks).reverse()
    if (!entry.head) return { ...entry, marks }
    const { head, pending } = this
    const since = this.left.push(head) - 1
    const path = pathTo(entry.head)
    const last = path.findLast(({ inserted }) => !inserted)
    const isNew = (message) => message.at >= entry.markedAt && message.at > (last?.at ?? -1) && !path.includes(message)
    this.head = along(entry.head, carries ? this.path.filter((one) => one.kind === 'report' && isNew(one)) : [])
    this.pending = entry.pending
    this.run = undefined
    const revived = set(nodesTo(this.head).flatMap((node) => (node.aside ? [[node, 'aside', undefined]] : [])))
    return { ...entry, head, pending, since, count, leaves: !leadsTo(head, this.head), marks: [...revived, ...marks] }
  }
}
