/**
 * Which markers the model may read, worked out from a log and the operations that were asked for, by the promises and
 * without any of the plugin's code. It knows nothing of summaries: the scripted summariser repeats the markers that it is
 * given, so a summary must change nothing here, and nor must a pin.
 */
import type { SessionEvent } from '../../test/rig/log.ts'
import { type Ask, Attempts } from './attempts.ts'
import { type Content, imagesOf, isAsLogged, type Message, markersOf, originOf, whole } from './contents.ts'
import { markersIn } from './markers.ts'
import { at, type Step, Steps } from './steps.ts'
import { messagesOf, type Node, type Point, pathTo, plainTurns, Tree } from './tree.ts'
import { Wordings } from './wordings.ts'

/** A request for an operation. */
export interface Choice {
  op: string
  body: Record<string, unknown>
  /** It may find nothing to change, and then succeeds without a record. */
  mayBeIdle?: boolean
  /** The model fails its first request, or its run is stopped in the middle of a reply. */
  meets?: 'failure' | 'stop' | undefined
}

interface Logged {
  id: string
  seq: number
  /** The record, as JSON text. It is read only for the messages that it names, where those are the plugin's to choose. */
  json: string
}

export interface Expectation {
  required: string[]
  removed: Set<string>
  /** The provider that is asked, if not the session's own. */
  provider?: unknown
}

const partOf = (blockType: string): string => (['reasoning', 'image'].includes(blockType) ? blockType : 'text')

export class Ledger {
  readonly tree = new Tree()
  readonly steps = new Steps()
  readonly wordings = new Wordings(() => messagesOf(pathTo(this.head)))
  readonly attempts = new Attempts(this.steps, this.tree)
  /** Every point that was ever named. Those whose name is not in being have lost it to an undo. */
  readonly labels = new Map<string, Node>()
  /** As JSON text. */
  readonly records: string[] = []
  /** What held right after each of the new records. An attempt that fails has taken its own back by the end. */
  readonly afterRecords: Expectation[] = []
  /** For the id of what DSH added to a turn, such as the date: the message that it came after. */
  readonly #before = new Map<string | null, Message | undefined>()
  readonly #known = new Set<string>()

  /** The events of a session that is not in the middle of an attempt, and the request behind each of its records. */
  constructor(events: readonly SessionEvent[], writes: readonly Choice[], oldRecords = 0) {
    for (const event of events) {
      if (event.type !== 'hook/invoked') this.#read(event)
      else {
        const { handlerId: id, matcher: json = '' } = event.data
        this.#record({ id, seq: event.seq, json }, writes[this.records.push(json) - 1] as Choice)
        if (this.records.length > oldRecords) this.afterRecords.push(this.expectation())
      }
    }
    this.attempts.end('interrupted')
  }

  get head(): Point {
    return this.steps.place.head
  }

  /** The visible messages in reading order, removed ones included. */
  path(): Message[] {
    return messagesOf(this.#visible())
  }

  /** Only text and images are required, since the summariser gets an expanded summary without its reasoning. */
  expectation(): Expectation {
    const { wordings } = this
    const read = this.path().flatMap((message) => (wordings.isOrphan(message) ? [] : wordings.contentOf(message)))
    const { told = [], shown = [], provider } = this.attempts.running?.ask ?? {}
    const allowed = new Set([...read.flatMap(markersOf), ...read.flatMap(imagesOf), ...told, ...shown])
    const removed = new Set([...this.#known].filter((marker) => !allowed.has(marker)))
    return { required: [...read.flatMap(({ text }) => text), ...read.flatMap(imagesOf), ...told], removed, provider }
  }

  /** What `read` finds while the head is at another node. */
  at<Result>(head: Point, read: () => Result): Result {
    const { place } = this.steps
    this.steps.place = at(head)
    const result = read()
    this.steps.place = place
    return result
  }

  #visible(): Node[] {
    return pathTo(this.head).filter(({ message }) => message.kind !== 'inserted' || this.steps.inBeing.has(message))
  }

  #read(event: SessionEvent): void {
    if (event.type === 'session/end-seed') this.attempts.end('interrupted')
    if (event.type === 'turn/end') this.attempts.end(event.data.reason.kind)
    if (!('surfaceOp' in event) || event.surfaceOp !== 'append') return
    if (event.type === 'assistant/message') this.#append(event.seq, 'reply', event.data.message)
    if (event.type === 'tool/result') this.#append(event.seq, 'result', event.data.message)
    if (event.type !== 'user/message') return
    if (event.data.source.kind === 'user') this.#append(event.seq, 'prompt', event.data)
    else this.#before.set(event.data.id, this.head?.message)
  }

  #append(
    seq: number,
    kind: Message['kind'],
    logged: { id: string; content: readonly { type: string; id?: string }[] },
  ): void {
    const markers = (part: string): string[] =>
      this.#note(JSON.stringify(logged.content.filter(({ type }) => partOf(type) === part)))
    const calls = Object.fromEntries(logged.content.flatMap(({ type, id }) => (type === 'tool-call' ? [[id, []]] : [])))
    const original = { text: markers('text'), reasoning: markers('reasoning'), images: markers('image'), calls }
    const owner = kind === 'result' ? this.path().findLast((message) => message.kind === 'reply') : undefined
    const message = this.#register({ id: logged.id, seq, kind, original, layers: [], owner })
    if (kind === 'reply') this.attempts.replied(message)
    if (kind === 'prompt') this.attempts.forget()
    const { head, marks } = this.steps.place
    this.steps.place = { head: this.tree.grow(head, [message]), marks: kind === 'prompt' ? [] : marks }
  }

  #register(message: Message): Message {
    this.wordings.messages.set(message.id, message)
    return message
  }

  #note(text: string): string[] {
    const markers = markersIn(text)
    for (const marker of markers) this.#known.add(marker)
    return markers
  }

  #record(record: Logged, write: Choice): void {
    this.#note(JSON.stringify(write.body))
    if (write.op === 'resume-run') this.attempts.resume(record)
    else if (write.op === 'retry') {
      const { head }: { head?: string } = JSON.parse(record.json)
      this.attempts.retry(record.id, write.body.provider, head === undefined ? undefined : this.#nodeNamed(head))
    } else if (write.op !== 'stop-run') this.#operate(record, write)
  }

  #operate(record: Logged, write: Choice): void {
    const { steps, attempts } = this
    const { op, body } = write
    attempts.forget()
    if (op === 'undo' || op === 'redo' || op === 'cancel') steps[op]()
    else if (op === 'regenerate' || op === 'continue') this.#regenerate(record, write)
    else if (op === 'replay') {
      const messages = [...this.wordings.messages.values()]
      const prompts = (body.prompts as number[]).flatMap((seq) => messages.filter((one) => one.seq === seq))
      attempts.begin(record, this.#replaying(prompts), 'replay')
    } else {
      steps.make({ id: record.id, ...this.#change(record, write) })
      // Paging is no step of undo.
      if (op === 'select' && !body.label && !body.exact) steps.undos.pop()
    }
  }

  #change(record: Logged, { op, body }: Choice): Omit<Step, 'id'> {
    const { tree, head } = this
    const isTarget = ({ message }: Node): boolean => message.id === body.messageId
    const target = (pathTo(head).find(isTarget) ?? tree.nodes.find(isTarget)) as Node
    const turnUnder = (end: Point): [Node, ...Node[]] => plainTurns(end).find((turn) => turn.includes(target)) as [Node]
    switch (op) {
      case 'mark':
        return { place: { head: target.parent, marks: [...this.steps.place.marks, record.id] } }
      case 'select':
        if (body.label) return { place: at(this.labels.get(String(body.label))) }
        return { place: at(body.exact ? turnUnder(head).at(-1) : target) }
      case 'drop': {
        const turn = turnUnder(head)
        return { place: at(tree.keep(turn.at(-1) as Node, head, turn[0].parent)) }
      }
      case 'pick':
        return { place: at(tree.grow(head, messagesOf(turnUnder(target)))) }
      case 'label':
        this.labels.set(String(body.name), turnUnder(head).at(-1) as Node)
        return { toggles: String(body.name) }
      case 'discard':
        tree.doubt(turnUnder(target)[0])
        return {}
      case 'insert':
        return { toggles: this.#insert(record, target, body) }
      default:
        return { layers: this.wordings.changedBy(op, body, record.json) }
    }
  }

  /** At the end it opens a branch of its own. Elsewhere every branch goes through it. */
  #insert({ seq, json }: Logged, after: Node, { text, role }: Choice['body']): Message {
    const id = JSON.parse(json).target
    const message = this.#register({ id, seq, kind: 'inserted', role, original: whole(text), layers: [] })
    const visible = this.#visible()
    const next = visible[visible.indexOf(after) + 1]
    if (next) this.tree.splice(next.parent, message)
    else this.steps.place = { ...this.steps.place, head: this.tree.grow(this.head, [message]) }
    return message
  }

  /** A message of its own with the wording of `old`, or another. Later changes to either leave the other alone. */
  #repeat({ id, seq }: Omit<Logged, 'json'>, old: Message, text?: unknown): Message {
    const content = this.wordings.contentOf(old)
    const original = {
      ...content,
      images: imagesOf(content),
      ...(text !== undefined && { text: markersIn(String(text)) }),
    }
    return this.#register({ ...old, id, seq, original, layers: [], repeats: old })
  }

  #replaying(prompts: Message[]): Ask[] {
    return prompts.map((prompt) => ({
      start: (record) => this.tree.grow(this.head, [this.#repeat(record, prompt)]),
      told: [],
    }))
  }

  /** The visible node that a record means by an id. What DSH added to a turn stands for what is read before it. */
  #nodeNamed(id: string | null): Point {
    const path = pathTo(this.head)
    const named = this.#before.has(id) ? this.#before.get(id) : this.wordings.messages.get(id ?? '')
    const isRepeat = ({ message }: Node): boolean => named !== undefined && originOf(message) === originOf(named)
    const node = path.find(({ message }) => message === named) ?? path.find(isRepeat)
    if (!node || !this.#before.has(id)) return node
    const next = path.slice(path.indexOf(node) + 1).find(({ message }) => message.kind !== 'inserted')
    return next ? next.parent : path.at(-1)
  }

  #regenerate(record: Logged, { op, body }: Choice): void {
    const named: { target: string; head: string | null; wholeTurn?: true } = JSON.parse(record.json)
    const [last, from] = [this.#nodeNamed(named.target) as Node, this.#nodeNamed(named.head)]
    const old = this.wordings.contentOf(last.message)
    const reworded = op === 'regenerate' && body.text ? this.#nodeNamed(String(body.messageId)) : undefined
    const following = messagesOf(pathTo(from).slice(pathTo(reworded).length))
    const start: Ask['start'] = (record) =>
      reworded
        ? this.tree.grow(reworded.parent, [this.#repeat(record, reworded.message, body.text), ...following])
        : from

    const continues: Content | undefined =
      op === 'continue' ? { ...old, text: body.text ? markersIn(String(body.text)) : old.text } : undefined
    // An instruction comes with the closing reply that it is about, unless its tool steps are asked for again.
    const isOfReply = body.scope !== 'step' && (body.scope !== 'turn' || named.wholeTurn || from === last.parent)
    const isAboutReply = body.instruction && !body.fresh && !reworded && isOfReply
    const isClosing = last.message.kind === 'reply' && isAsLogged(old) && Object.keys(old.calls ?? {}).length === 0
    const quoted = continues ?? (isAboutReply ? old : undefined)
    const askWith = ({ instruction, provider }: Choice['body']): Ask => ({
      start,
      told: [...markersIn(String(instruction)), ...((continues || isClosing ? quoted?.text : undefined) ?? [])],
      shown: quoted && markersOf(quoted),
      provider,
      continues,
      keeps: body.keepLater ? { last, end: this.head } : undefined,
    })

    const tries = body.tries as Choice['body'][] | undefined
    const later = body.replayLater ? messagesOf(pathTo(this.head).slice(pathTo(from).length)) : []
    const asks = [...(tries ?? [body]).map(askWith), ...this.#replaying(later.filter(({ kind }) => kind === 'prompt'))]
    this.attempts.begin(record, asks, tries ? 'tries' : asks[1] && 'replay')
  }
}
