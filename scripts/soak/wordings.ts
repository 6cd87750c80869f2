/** How each message of a soak reads, on the path that is visible. */
import { type Content, type Layer, type Message, markersOf, NOTHING, reworded, substituted, whole } from './contents.ts'

type Body = Record<string, unknown>
type Laid = [Message, Layer[]]

export class Wordings {
  readonly messages = new Map<string, Message>()
  readonly #path: () => Message[]

  constructor(path: () => Message[]) {
    this.#path = path
  }

  named(id: unknown): Message {
    const message = this.messages.get(String(id))
    if (!message) throw new Error(`${id} is no message of the log.`)
    return message
  }

  layerOf({ layers }: Message): Layer | undefined {
    return layers.findLast(({ range }) => !range || range.every((one) => this.#path().includes(one)))
  }

  contentOf(message: Message): Content {
    return this.layerOf(message)?.content ?? message.original
  }

  /** A result goes with its call. */
  isOrphan({ owner }: Message): boolean {
    return owner !== undefined && !this.contentOf(owner).calls
  }

  /** The layers that an operation gives its messages. From `record` comes only which messages those are. */
  changedBy(op: string, body: Body, record: string): Laid[] {
    const all = [...this.messages.values()]
    switch (op) {
      case 'replace': {
        const { target, rest } = JSON.parse(record)
        const range = [target, ...rest].flatMap((id) => this.messages.get(id) ?? [])
        const contentAt = (at: number): Content => (at === 0 ? whole(body.text) : { ...NOTHING, removed: true })
        return range.map((message, at) => this.#lay(message, contentAt(at), rest.length > 0 ? range : undefined))
      }
      case 'substitute':
        return all
          .filter((message) => markersOf(this.contentOf(message)).includes(String(body.find)))
          .map((one) => this.#lay(one, substituted(this.contentOf(one), body.find, body.replace)))
      case 'clear-results':
        return all.filter(({ id }) => record.includes(id)).map((result) => this.#lay(result, NOTHING))
      case 'batch':
        return (body.operations as Body[]).flatMap((one) => this.changedBy(String(one.op), one, record))
      case 'pin':
        return []
      case 'restore':
        return this.#restore(this.named(body.messageId), body.lastChange === true)
      default: {
        const message = this.named(body.messageId)
        return [this.#lay(message, reworded(op, body, this.contentOf(message)))]
      }
    }
  }

  #restore(message: Message, lastChange: boolean): Laid[] {
    const last = this.layerOf(message)
    if (!lastChange) return [[message, []]]
    // A replaced range was one change, so all of it comes back.
    const range =
      last?.range && message.layers.find((layer) => layer.range === last.range) === last ? last.range : undefined
    if (!range) return [[message, message.layers.filter((layer) => layer !== last)]]
    return range.map((one) => [one, one.layers.filter((layer) => layer.range !== range)])
  }

  #lay(message: Message, content: Content, range?: Message[]): Laid {
    const below = this.layerOf(message)
    const at = below ? message.layers.indexOf(below) + 1 : 0
    return [message, message.layers.toSpliced(at, 0, { content, range: range ?? below?.range })]
  }
}
