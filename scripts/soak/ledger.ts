/**
 * Which markers the model may read, worked out from a log and the requests that were sent, without any of the plugin's
 * code. It knows nothing of summaries: the scripted summariser repeats the markers that it is given, so a summary must
 * change nothing here, and nor must a pin.
 */
import type { SessionEvent } from '../../test/rig/log.ts'
import {
  type Content,
  imagesOf,
  type Layer,
  type Message,
  markersOf,
  NOTHING,
  reworded,
  substituted,
  whole,
} from './contents.ts'
import { markersIn } from './markers.ts'

/** A request for an operation. */
export interface Choice {
  op: string
  body: Record<string, unknown>
  /** It may find nothing to change, and then succeeds without a record. */
  mayBeIdle?: boolean
}

/** A message at a place of the tree. Turns that a regenerate keeps are at two places. */
export interface Node {
  message: Message
  parent: Node | undefined
  isLeaf: boolean
}

/** The head, and the marks of the rewind that is pending there. */
interface Place {
  head: Node | undefined
  marks: string[]
}

interface Step {
  id: string
  place?: Place | undefined
  layers?: [Message, Layer[]][] | undefined
  /** A message that this step brings into being, or takes out of it. */
  toggles?: Message | undefined
  /** How many visits there had been when it was made. */
  since?: number
}

interface Attempt {
  step: Step
  /** Its first reply with text. */
  answer?: Message
  /** What only its own requests hold. */
  told: string[]
  continues: Content | undefined
  keeps: Message[]
}

/** The messages that a record names, where working them out would repeat the plugin's own planning. */
interface Named {
  target: string
  head: string | null
  rest: string[]
}

export interface Expectation {
  required: string[]
  removed: Set<string>
}

function pathTo(head: Node | undefined): Node[] {
  const path: Node[] = []
  for (let node = head; node; node = node.parent) path.unshift(node)
  return path
}

const leadsTo = (above: Node | undefined, below: Node | undefined): boolean => !above || pathTo(below).includes(above)

const partOf = (blockType: string): string => (['reasoning', 'image'].includes(blockType) ? blockType : 'text')

export class Ledger {
  readonly nodes: Node[] = []
  /** As JSON text. */
  readonly records: string[] = []
  readonly undo: Step[] = []
  readonly redo: Step[] = []
  place: Place = { head: undefined, marks: [] }
  /** What held right after the newest record. An attempt that fails has taken its own back by the end. */
  afterRecord: Expectation | undefined
  readonly #messages = new Map<string, Message>()
  readonly #inserted = new Set<Message>()
  /** For the id of what DSH added to a turn, such as the date: the message that it came after. */
  readonly #before = new Map<string | null, string | undefined>()
  /** Each head that a move has left. */
  readonly #visits: (Node | undefined)[] = []
  readonly #known = new Set<string>()
  #attempt: Attempt | undefined

  /** The events of a session that is not in the middle of an attempt, and the request behind each of its records. */
  constructor(events: readonly SessionEvent[], writes: readonly Choice[]) {
    for (const event of events) {
      if (event.type !== 'hook/invoked') this.#read(event)
      else {
        const { handlerId, matcher = '' } = event.data
        this.#record(handlerId, event.seq, writes[this.records.push(matcher) - 1] as Choice, matcher)
        if (this.records.length === writes.length) this.afterRecord = this.expectation()
      }
    }
    this.#endAttempt(false)
  }

  /** The visible messages in reading order, removed ones included. */
  path(): Message[] {
    const inserted = [...this.#messages.values()].filter(({ kind }) => kind === 'inserted').reverse()
    const logged = pathTo(this.place.head).map(({ message }) => message)
    const withFollowers = (message: Message): Message[] => [
      ...(message.kind !== 'inserted' || this.#inserted.has(message) ? [message] : []),
      ...inserted
        .filter(({ owner, unless }) => owner === message && !unless?.some((one) => logged.includes(one)))
        .flatMap(withFollowers),
    ]
    return logged.flatMap(withFollowers)
  }

  layerOf({ layers }: Message): Layer | undefined {
    const holds = (message: Message): boolean =>
      message.kind === 'inserted' || pathTo(this.place.head).some((node) => node.message === message)
    return layers.findLast(({ range = [] }) => range.every(holds))
  }

  contentOf(message: Message): Content {
    return this.layerOf(message)?.content ?? message.original
  }

  /** A result goes with its call. */
  isOrphan({ kind, owner }: Message): boolean {
    return kind === 'result' && owner !== undefined && !this.contentOf(owner).calls
  }

  /** Only text and images are required, since the summariser gets an expanded summary without its reasoning. */
  expectation(): Expectation {
    const read = this.path().flatMap((message) => (this.isOrphan(message) ? [] : this.contentOf(message)))
    const told = this.#attempt?.told ?? []
    const allowed = new Set([...read.flatMap(markersOf), ...read.flatMap(imagesOf), ...told])
    const removed = new Set([...this.#known].filter((marker) => !allowed.has(marker)))
    return { required: [...read.flatMap(({ text }) => text), ...read.flatMap(imagesOf), ...told], removed }
  }

  /** What `read` finds while the head is at another node. */
  at<Result>(head: Node | undefined, read: () => Result): Result {
    const { place } = this
    this.place = { head, marks: [] }
    const result = read()
    this.place = place
    return result
  }

  #read(event: SessionEvent): void {
    if (event.type === 'session/end-seed') this.#endAttempt(false)
    if (event.type === 'turn/end') this.#endAttempt(['completed', 'aborted'].includes(event.data.reason.kind))
    if (!('surfaceOp' in event) || event.surfaceOp !== 'append') return
    if (event.type === 'assistant/message') this.#append(event.seq, 'reply', event.data.message)
    if (event.type === 'tool/result') this.#append(event.seq, 'result', event.data.message)
    if (event.type !== 'user/message') return
    if (event.data.source.kind === 'user') this.#append(event.seq, 'prompt', event.data)
    else this.#before.set(event.data.id, this.place.head?.message.id)
  }

  #append(
    seq: number,
    kind: Message['kind'],
    logged: { id: string; content: readonly { type: string; id?: string }[] },
  ): void {
    const markers = (part: string): string[] =>
      this.#note(JSON.stringify(logged.content.filter(({ type }) => partOf(type) === part)))
    const calls = Object.fromEntries(logged.content.flatMap(({ type, id }) => (type === 'tool-call' ? [[id, []]] : [])))
    const original: Content = {
      text: markers('text'),
      reasoning: markers('reasoning'),
      images: markers('image'),
      calls,
    }
    const step = pathTo(this.place.head).findLast(({ message }) => message.kind === 'reply')?.message
    const message = { id: logged.id, seq, kind, original, layers: [], owner: kind === 'result' ? step : undefined }
    if (this.#attempt && kind === 'reply' && original.text.length > 0) this.#attempt.answer ??= message
    this.#messages.set(message.id, message)
    this.#grow(message)
  }

  #grow(message: Message): void {
    const { head: parent, marks } = this.place
    const head = { message, parent, isLeaf: true }
    if (parent) parent.isLeaf = false
    this.nodes.push(head)
    this.place = { head, marks: message.kind === 'prompt' ? [] : marks }
  }

  #note(text: string): string[] {
    const markers = markersIn(text)
    for (const marker of markers) this.#known.add(marker)
    return markers
  }

  #record(id: string, seq: number, write: Choice, json: string): void {
    this.#note(JSON.stringify(write.body))
    if (write.op === 'undo') {
      const step = this.undo.pop()
      if (step) this.redo.push(this.#apply({ ...step, place: this.#returnOf(step) }))
    } else if (write.op === 'redo') {
      const step = this.redo.pop()
      if (step) this.undo.push(this.#apply(step))
    } else if (write.op === 'cancel') {
      const [first] = this.place.marks.flatMap((mark) => this.#withdraw(mark))
      if (first) this.redo.push(this.#apply({ id: first.id, place: { head: first.place?.head, marks: [] } }))
    } else if (write.op === 'regenerate' || write.op === 'continue') {
      this.#begin(id, write, JSON.parse(json))
    } else {
      const step = this.#apply({ id, ...this.#change({ id, seq }, write, json) })
      this.redo.length = 0
      if (write.op !== 'select') this.undo.push(step)
    }
  }

  /** An undo goes as far below the head that was left as the head has been since, unless the move stayed below it. */
  #returnOf({ place, since = 0 }: Step): Place | undefined {
    const visits = [...this.#visits.slice(since), this.place.head]
    if (!place || leadsTo(place.head, visits[1])) return place
    const head = visits.findLast((visited) => leadsTo(place.head, visited))
    return head === place.head ? place : { head, marks: [] }
  }

  #begin(id: string, { op, body }: Choice, named: Named): void {
    const path = pathTo(this.place.head)
    const [target = -1, head = -1] = [named.target, named.head].map((id) =>
      path.findIndex(({ message }) => message.id === (this.#before.get(id) ?? id)),
    )
    const continues = op === 'continue' ? this.contentOf(this.#message(named.target)) : undefined
    const keeps = body.keepLater ? path.slice(target + 1).map(({ message }) => message) : []
    const step = this.#apply({ id, place: { head: path[head], marks: [] } })
    this.redo.length = 0
    this.undo.push(step)
    const told = [...markersIn(String(body.instruction)), ...(continues?.text ?? [])]
    this.#attempt = { step, told, continues, keeps }
  }

  #change(record: { id: string; seq: number }, { op, body }: Choice, json: string): Omit<Step, 'id'> {
    const all = [...this.#messages.values()]
    const target = (): Message => this.#message(String(body.messageId))
    switch (op) {
      case 'mark': {
        const head = pathTo(this.place.head).find(({ message }) => message === target())?.parent
        return { place: { head, marks: [...this.place.marks, record.id] } }
      }
      // The soak selects only leaves that are at one place.
      case 'select':
        return { place: { head: this.nodes.find(({ message }) => message === target()), marks: [] } }
      case 'insert':
        return { toggles: this.#insert(record.seq, JSON.parse(json).target, target(), body.text) }
      case 'replace': {
        const { target, rest }: Named = JSON.parse(json)
        const range = [target, ...rest].flatMap((id) => (this.#before.has(id) ? [] : this.#message(id)))
        const contentAt = (at: number): Content => (at === 0 ? whole(body.text) : { ...NOTHING, removed: true })
        return {
          layers: range.map((message, at) => this.#lay(message, contentAt(at), rest.length > 0 ? range : undefined)),
        }
      }
      case 'substitute': {
        const holders = all.filter((message) => markersOf(this.contentOf(message)).includes(String(body.find)))
        return {
          layers: holders.map((one) => this.#lay(one, substituted(this.contentOf(one), body.find, body.replace))),
        }
      }
      case 'clear-results':
        return { layers: all.filter(({ id }) => json.includes(id)).map((result) => this.#lay(result, NOTHING)) }
      case 'batch':
        return { layers: (body.operations as Choice['body'][]).flatMap((one) => this.#reword(String(one.op), one)) }
      default:
        return { layers: this.#reword(op, body) }
    }
  }

  #insert(seq: number, id: string, owner: Message, text: unknown): Message {
    const { head } = this.place
    const atHead = this.path()
      .slice(this.path().indexOf(owner) + 1)
      .every(({ kind }) => kind === 'inserted')
    const unless = this.nodes.flatMap(({ parent, message }) => (atHead && parent === head ? message : []))
    const message: Message = { id, seq, kind: 'inserted', original: whole(text), layers: [], owner, unless }
    this.#messages.set(id, message)
    return message
  }

  #reword(op: string, body: Choice['body']): [Message, Layer[]][] {
    const message = this.#message(String(body.messageId))
    if (op === 'pin') return []
    if (op !== 'restore') return [this.#lay(message, reworded(op, body, this.contentOf(message)))]
    const last = this.layerOf(message)
    if (!body.lastChange) return [[message, []]]
    // A replaced range was one change, so all of it comes back.
    const range =
      last?.range && message.layers.find((layer) => layer.range === last.range) === last ? last.range : undefined
    if (!range) return [[message, message.layers.filter((layer) => layer !== last)]]
    return range.map((one) => [one, one.layers.filter((layer) => layer.range !== range)])
  }

  #lay(message: Message, content: Content, range?: Message[]): [Message, Layer[]] {
    const below = this.layerOf(message)
    const at = below ? message.layers.indexOf(below) + 1 : 0
    return [message, message.layers.toSpliced(at, 0, { content, range: range ?? below?.range })]
  }

  #message(id: string): Message {
    const message = this.#messages.get(id)
    if (!message) throw new Error(`A record names ${id}, which is no message of the log.`)
    return message
  }

  /** Returns the step that takes this one back. */
  #apply({ id, place, layers, toggles }: Step): Step {
    const since = this.#visits.length
    const before = layers?.map(([message]): [Message, Layer[]] => [message, message.layers])
    const inverse = { id, place: place && this.place, layers: before, toggles, since }
    if (place) this.#visits.push(this.place.head, place.head)
    this.place = place ?? this.place
    for (const [message, next] of layers ?? []) message.layers = next
    if (toggles && !this.#inserted.delete(toggles)) this.#inserted.add(toggles)
    return inverse
  }

  #withdraw(id: string): Step[] {
    const at = this.undo.findLastIndex((step) => step.id === id)
    return at < 0 ? [] : this.undo.splice(at, 1)
  }

  #endAttempt(ended: boolean): void {
    const attempt = this.#attempt
    this.#attempt = undefined
    if (!attempt) return
    if (ended && attempt.answer) {
      attempt.answer.original.text.unshift(...(attempt.continues?.text ?? []))
      attempt.answer.original.reasoning.unshift(...(attempt.continues?.reasoning ?? []))
      for (const message of attempt.keeps) this.#grow(message)
    } else {
      this.#withdraw(attempt.step.id)
      this.#apply(attempt.step)
    }
  }
}
