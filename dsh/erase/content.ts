/**
 * Tells content from structure in the JSON of a log, whatever its format and whoever wrote the event. A key decides
 * where its meaning is known. Under any other key a string is content, unless it has the look of a keyword or an id.
 * So a new event or record needs no change here, and what is left for a doubt is found by a search afterwards.
 */

import { parseJson } from '../../projection/index.ts'
import type { Mask } from './mask.ts'

export type Json = null | boolean | number | string | Json[] | JsonObject
export type JsonObject = { [key: string]: Json }

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

export const parsed = (json: string): Json | undefined => parseJson(json) as Json | undefined

const keys = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/))

const CONTENT = keys(`
  args aside content description detail draft error instruction label line message name names newText note objective
  oldText persona placeholder prompt queued reasoning replace reply subject summary system text title typed
`)

/** Strings that DSH, a provider or the fold gives a meaning to. */
const STRUCTURE = keys(`
  agentModel agentPreset agentProvider agentReasoningEffort allow blockedBy clientTimeZone code cwd deny digest kind
  manifest mediaType model op owner plugin point policyKey preset provider reasoningEffort role scope source
  titleProvider toolName type version
`)
const ID_OR_TIME = /^id$|[a-z](Ids?|At)$/

/** A record keeps these by the id of their call or attachment. */
const BY_ID = keys('arguments names')

/** Settings, and what has a pass of its own. */
const SKIPPED = keys('config replayState stream tools')

/** DSH and the plugin cut these from a longer text. */
const EXCERPTS = keys('label summary title')

const KEYWORD = /^[a-z]+([A-Z][a-z]+)*([-_/:][a-z]+)*$/
const GENERATED_ID = /^\S*[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\S*$/

/** Whose keys these are. A tool's `meta` may use any key for anything, and its `arguments` are content throughout. */
type Author = 'dsh' | 'record' | 'meta' | 'arguments'

/** Masks the content of one log in place. */
export class Content {
  /** Ids seen so far. A record names messages under many keys. */
  readonly #ids = new Set<string>()
  readonly #excerpts: (() => void)[] = []

  constructor(private readonly mask: Mask) {}

  event(data: JsonObject): void {
    this.#object(data, 'dsh')
  }

  record(record: JsonObject): void {
    this.#object(record, 'record')
  }

  /** Masks the starts of the text at which excerpts were cut. Only a log that holds the whole text proves them that. */
  finishExcerpts(): void {
    for (const finish of this.#excerpts) finish()
  }

  #object(object: JsonObject, author: Author): void {
    for (const [key, value] of Object.entries(object)) {
      if (author === 'dsh' && SKIPPED.has(key)) continue
      // In DSH's events, only an attachment's name is the user's word. The others name a tool, a command or a skill.
      if (author === 'dsh' && /^names?$/.test(key) && !('attachmentId' in object)) continue
      if (key === 'lines' && Array.isArray(value)) this.#lines(value)
      this.#member(object, key, key, author)
    }
  }

  #member(holder: JsonObject | Json[], at: string | number, key: string, author: Author): void {
    const value: Json = Reflect.get(holder, at)
    const inner = author === 'dsh' && (key === 'meta' || key === 'arguments') ? key : author
    if (inner === 'arguments' && typeof value !== 'string') {
      Reflect.set(holder, at, JSON.parse(this.mask.json(JSON.stringify(value))))
    } else if (Array.isArray(value)) {
      for (const index of value.keys()) this.#member(value, index, key, inner)
    } else if (isObject(value)) {
      const isAdopted = author === 'record' && key === 'message'
      if (BY_ID.has(key)) for (const id of Object.keys(value)) this.#member(value, id, key, inner)
      else this.#object(value, isAdopted ? 'dsh' : inner)
    } else if (typeof value === 'string' && this.#isContent(key, value, author)) {
      Reflect.set(holder, at, key === 'arguments' ? this.mask.json(value) : this.mask.text(value))
      const isExcerpt = EXCERPTS.has(key) || (author === 'record' && value.includes('…'))
      if (isExcerpt) this.#excerpts.push(() => Reflect.set(holder, at, this.mask.excerpt(Reflect.get(holder, at))))
    }
  }

  #isContent(key: string, value: string, author: Author): boolean {
    if (CONTENT.has(key) || key === 'arguments') return true
    if (author !== 'meta' && ID_OR_TIME.test(key)) this.#ids.add(value)
    if (author !== 'meta' && (STRUCTURE.has(key) || ID_OR_TIME.test(key))) return false
    return !(KEYWORD.test(value) || GENERATED_ID.test(value) || (author === 'record' && this.#ids.has(value)))
  }

  /** The `read` tool keeps a file line by line. */
  #lines(lines: Json[]): void {
    const holders = lines.filter((line) => isObject(line) && typeof line.text === 'string') as { text: string }[]
    const masked = this.mask.text(holders.map(({ text }) => text).join('\n'))
    let at = 0
    for (const holder of holders) {
      holder.text = masked.slice(at, at + holder.text.length)
      at += holder.text.length + 1
    }
  }
}
