import { type Content, isObject, type Json, type JsonObject } from './content.ts'
import type { Mask } from './mask.ts'

interface Piece {
  holder: object
  key: string | number
}

/**
 * The chunks in which one reply arrived. Formats 0 and 1 have them as rows of the log, and later ones inside the reply's
 * event. DSH checks that they add up to the reply, so each block is masked whole and cut again where it was cut.
 */
export class Stream {
  readonly #blocks = new Map<string, { isJson: boolean; pieces: Piece[] }>()
  readonly #others: JsonObject[] = []

  /** A run of chunks of one block, as DSH packs them. */
  addRun(run: JsonObject): void {
    const isJson = Array.isArray(run.args)
    const texts = isJson ? run.args : run.texts
    if (Array.isArray(texts)) for (const key of texts.keys()) this.#add(run.index, isJson, { holder: texts, key })
  }

  addChunk(chunk: JsonObject): void {
    const key = ['text', 'argumentsDelta'].find((name) => typeof chunk[name] === 'string')
    if (key) this.#add(chunk.index, key !== 'text', { holder: chunk, key })
    else this.#others.push(chunk)
  }

  addRecord(record: Json): void {
    if (!isObject(record)) return
    if (isObject(record.chunk)) this.addChunk(record.chunk)
    else this.addRun(record)
  }

  /** The last chunk repeats the reply's signatures. */
  get finish(): JsonObject | undefined {
    return this.#others.findLast(({ type }) => type === 'finish')
  }

  mask(mask: Mask, content: Content): void {
    for (const chunk of this.#others) content.event(chunk)
    for (const { isJson, pieces } of this.#blocks.values()) {
      const texts = pieces.map(({ holder, key }) => String(Reflect.get(holder, key)))
      const whole = texts.join('')
      const masked = isJson ? mask.json(whole) : mask.text(whole)
      if (masked === whole) continue
      let at = 0
      for (const [index, { holder, key }] of pieces.entries()) {
        const { length } = texts[index] as string
        Reflect.set(holder, key, masked.slice(at, at + length))
        at += length
      }
    }
  }

  #add(index: Json | undefined, isJson: boolean, piece: Piece): void {
    const name = `${index} ${isJson}`
    const block = this.#blocks.get(name) ?? { isJson, pieces: [] }
    this.#blocks.set(name, block)
    block.pieces.push(piece)
  }
}
