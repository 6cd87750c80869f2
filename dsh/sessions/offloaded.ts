import { type Block, blocksOf, type Line, type Message, withContent } from '../../projection/index.ts'

/**
 * The images that are left out of requests although DSH has not offloaded them. Its log takes that only for events of
 * its surface, so this is not stored: DSH counts a request's images before it sends anything, and asks again.
 */
export class OffloadedImages {
  readonly #images = new Set<Block>()
  #revision = 0

  /** Takes those of the `count` oldest images that are not in an event of the `surface`. Tells whether there were any. */
  take(lines: readonly Line[], surface: ReadonlySet<number>, count: number): boolean {
    const sent = lines.flatMap(({ anchor, message }) =>
      blocksOf(message, 'image').flatMap((image) =>
        'offloaded' in image || this.#images.has(image) ? [] : { anchor, image },
      ),
    )
    const covered = sent.slice(0, count).filter(({ anchor }) => !surface.has(anchor.seq))
    for (const { image } of covered) this.#images.add(image)
    return covered.length > 0
  }

  /** An operation may have made room, so each starts afresh. */
  at(revision: number): this {
    if (revision !== this.#revision) this.#images.clear()
    this.#revision = revision
    return this
  }

  markAll(messages: Message[]): Message[] {
    return this.#images.size > 0 ? messages.map((message) => this.mark(message)) : messages
  }

  mark(message: Message): Message {
    const isTaken = (block: Block): boolean => this.#images.has(block)
    if (this.#images.size === 0 || !message.content.some(isTaken)) return message
    const content = message.content.map((block) => (isTaken(block) ? { ...block, offloaded: true } : block))
    return withContent(message, content)
  }
}
