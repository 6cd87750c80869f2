/** Masks the rows of one stored log in place, in any of DSH's formats. */
import { type Message, replayRuleOf, resign } from '../../projection/index.ts'
import { Content, isObject, type Json, type JsonObject, parsed } from './content.ts'
import type { Mask } from './mask.ts'
import { Stream } from './stream.ts'

const PACKED_RUN = /^(text|reasoning|tool-call)-chunks$/
/** The events that a request is built from. */
const SENT = /\/message$|^tool\/result$|^hook\/invoked$|^request\/header$/

/** Returns how many matches it masked, without those in the chunks that repeat a reply. */
export function maskRows(rows: readonly Json[], mask: Mask): number {
  const pass = new Pass(mask)
  for (const row of rows) if (isObject(row) && isObject(row.data)) pass.row(String(row.type), row.data)
  return pass.finish()
}

class Pass {
  readonly #content: Content
  readonly #start: number
  readonly #records: { event: JsonObject; record: JsonObject; before: string }[] = []
  #stream = new Stream()
  #repeats = 0
  #historyChanged = false

  constructor(private readonly mask: Mask) {
    this.#content = new Content(mask)
    this.#start = mask.count
  }

  row(type: string, data: JsonObject): void {
    if (PACKED_RUN.test(type)) this.#stream.addRun(data)
    else if (type === 'assistant/chunk') this.#chunk(data)
    else if (type === 'assistant/message' || type === 'assistant/attempt') this.#reply(data)
    else {
      if (type === 'step/end' || type === 'llm/retry') this.#endAttempt()
      const before = this.mask.count
      if (type === 'hook/invoked' && typeof data.matcher === 'string') this.#record(data, data.matcher)
      else if (type === 'session/title-llm-request') this.#titleRequest(data)
      else this.#content.event(data)
      this.#historyChanged ||= this.mask.count > before && SENT.test(type)
    }
  }

  finish(): number {
    this.#endAttempt()
    const count = this.mask.count - this.#start - this.#repeats
    if (count > 0) this.#content.finishExcerpts()
    for (const { event, record, before } of this.#records) {
      const after = JSON.stringify(record)
      if (after !== before) event.matcher = after
    }
    return count
  }

  #chunk({ chunk }: JsonObject): void {
    // An attempt that failed has no reply, and the next one starts after its last chunk.
    if (this.#stream.finish) this.#endAttempt()
    if (isObject(chunk)) this.#stream.addChunk(chunk)
  }

  #endAttempt(): void {
    const before = this.mask.count
    const { finish } = this.#stream
    this.#stream.mask(this.mask, this.#content)
    if (finish && this.mask.count > before) delete finish.replayState
    this.#stream = new Stream()
  }

  #reply(data: JsonObject): void {
    const stream = this.#stream
    if (Array.isArray(data.stream)) for (const record of data.stream) stream.addRecord(record)
    const before = this.mask.count
    this.#content.event(data)
    const own = this.mask.count - before
    const source = isObject(data.message) ? data.message.source : undefined
    if (!isObject(source)) {
      this.#endAttempt()
      return
    }
    stream.mask(this.mask, this.#content)
    this.#stream = new Stream()
    if (own > 0) this.#repeats += this.mask.count - before - own
    const message = data.message as unknown as Message
    const changed = this.mask.count > before
    if (changed || (this.#historyChanged && replayRuleOf(message).binds === 'prefix')) {
      dropSignatures(message, [source, stream.finish ?? {}])
    }
    this.#historyChanged ||= changed
  }

  #record(event: JsonObject, matcher: string): void {
    const record = parsed(matcher)
    if (!isObject(record)) {
      this.#content.event(event)
      return
    }
    this.#records.push({ event, record, before: JSON.stringify(record) })
    const before = this.mask.count
    this.#content.record(record)
    // A fork's record can hold a whole reply of its parent.
    const source = isObject(record.message) ? record.message.source : undefined
    if (this.mask.count > before && isObject(source)) dropSignatures(record.message as unknown as Message, [source])
  }

  /** DSH's migration builds this request again from the prompts, a line of its own and then JSON, and compares. */
  #titleRequest(data: JsonObject): void {
    const [message] = Array.isArray(data.messages) ? data.messages : []
    const [block] = isObject(message) && Array.isArray(message.content) ? message.content : []
    const [, line, json = ''] = /^(.*?\n)(.*)$/s.exec(isObject(block) ? String(block.text) : '') ?? []
    const prompts = parsed(json)
    if (isObject(block) && Array.isArray(prompts)) {
      this.#content.event({ prompts })
      block.text = line + JSON.stringify(prompts)
    } else this.#content.event(data)
  }
}

/**
 * Leaves of a reply's signatures what an edit would. An edit may drop the reasoning with them. The log keeps that, since the
 * user has not asked to lose it, and a state that no longer lines up with the blocks is of no use.
 */
function dropSignatures(message: Message, holders: readonly JsonObject[]): void {
  const resigned = resign(message)
  const left = resigned.content.length === message.content.length ? (resigned.source.replayState as Json) : undefined
  for (const holder of holders) {
    if (left === undefined) delete holder.replayState
    else if ('replayState' in holder) holder.replayState = left
  }
}
