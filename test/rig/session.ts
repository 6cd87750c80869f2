import type { CommandResult, PromptPart } from '../../scripts/harness/remote.ts'
import { until } from '../../scripts/harness/until.ts'
import type { Provider } from '../../scripts/model/protocol.ts'
import { type Held, held, type Scripted } from '../../scripts/model/reply.ts'
import type { ModelRequest } from '../../scripts/model/server.ts'
import { type TranscriptOptions, transcript } from '../../scripts/model/transcript.ts'
import type { Dsh } from './dsh.ts'
import { modelOf } from './home.ts'
import type { Answer } from './http.ts'
import { type Log, readLog, type SessionEvent } from './log.ts'

/** Images are PNG. Files go by name. */
export type Prompt =
  string | { text?: string; images?: Buffer[]; files?: Record<string, string>; mode?: 'queue' | 'steer' }

const PROBE = 'probe'

const routeOf = (route: string): string => (route.startsWith('/api/') ? route : `/api/retcon${route}`)

interface Block {
  type: string
  text?: string
  content?: Block[]
}

const textOf = (blocks: readonly Block[]): string =>
  blocks.map((block) => (block.type === 'text' ? block.text : textOf(block.content ?? []))).join('')

function messageOf(event: SessionEvent): { id: string; content: readonly Block[] } | undefined {
  if (event.type === 'user/message') return event.data
  return event.type === 'assistant/message' || event.type === 'tool/result' ? event.data.message : undefined
}

/** One conversation. It stays usable when its DSH restarts. */
export class Session {
  readonly dsh: Dsh
  readonly id: string

  constructor(dsh: Dsh, id: string) {
    this.dsh = dsh
    this.id = id
  }

  rpc<Value>(method: string, payload: object = {}): Promise<Value> {
    return this.dsh.rpc(method, { sessionId: this.id, ...payload })
  }

  /** Sends a prompt and returns once DSH has accepted it. */
  async send(prompt: Prompt): Promise<void> {
    const { text = '', images = [], files = {}, mode } = typeof prompt === 'string' ? { text: prompt } : prompt
    const content: PromptPart[] = images.map((image, index) => ({
      type: 'image',
      mediaType: 'image/png',
      data: image.toString('base64'),
      name: `image-${index + 1}.png`,
    }))
    for (const [name, body] of Object.entries(files)) content.push(await this.dsh.remote.upload(this.id, name, body))
    if (text) content.push({ type: 'text', text })
    return this.dsh.remote.prompt(this.id, content, mode)
  }

  async idle(): Promise<void> {
    const status = async () => (await this.dsh.http<string>(`/rig/status?sessionId=${this.id}`)).body
    await until(`${this.id} to be idle`, async () => ['idle', 'stored'].includes(await status()))
  }

  /** Runs one turn, with a scripted reply for each of its steps. Returns the turn's last request. */
  say(prompt: Prompt, ...replies: Scripted[]): Promise<ModelRequest> {
    return this.turn(() => this.send(prompt), ...replies)
  }

  /** Like `say`, for a turn that something else starts, such as a click or a regenerate. */
  async turn(start: () => Promise<unknown>, ...replies: Scripted[]): Promise<ModelRequest> {
    const { model } = this.dsh
    const before = model.requests.length
    model.reply(...replies)
    await start()
    await until('a request to the model', () => model.requests.length > before)
    await this.idle()
    return model.requests.at(-1) as ModelRequest
  }

  /** Sends a prompt whose turn fails before the model is asked. Returns the error that the chat shows. */
  async refused(prompt: Prompt): Promise<string> {
    const [asked, { length }] = [this.dsh.model.requests.length, await this.history()]
    await this.send(prompt)
    const ended = async () => (await this.history()).slice(length).find(({ type }) => type === 'turn/end')
    const { data } = await until('the turn to end', ended)
    await this.idle()
    if (this.dsh.model.requests.length > asked) throw new Error('The model was asked.')
    return (data as { reason: { error: { message: string } } }).reason.error.message
  }

  /** Runs a turn for each prompt, answered with the prompt in lower case: A, a, B, b. */
  async chat(...prompts: string[]): Promise<this> {
    for (const prompt of prompts) await this.say(prompt, prompt.toLowerCase())
    return this
  }

  /** Starts a turn and returns while its reply is half streamed. */
  async stall(prompt: Prompt, reply?: Scripted): Promise<Held> {
    const stalled = held(reply)
    this.dsh.model.reply(stalled)
    await this.send(prompt)
    await stalled.reached
    // DSH logs no chunks. They were on its socket before this read, so it has them when it answers.
    await this.history()
    return stalled
  }

  /** Presses Stop. */
  async stop(): Promise<void> {
    await this.rpc('session.cancel')
    await this.idle()
  }

  /** What the model reads next. It sends a probe, which stays in the conversation and is left out of this answer. */
  async next(options?: TranscriptOptions): Promise<string[]> {
    const lines = transcript(await this.say(PROBE, 'probed'), options)
    const probe = lines.lastIndexOf(`user: ${PROBE}`)
    if (probe < 0) throw new Error(`The probe did not reach the model:\n${lines.join('\n')}`)
    return lines.toSpliced(probe, 1)
  }

  /** Runs a slash command to its end. */
  async command(line: string): Promise<CommandResult> {
    const result = await this.dsh.remote.command(this.id, line)
    if (!result) throw new Error(`DSH does not know the command ${line}.`)
    return result
  }

  /** Changes the provider from the next turn on. DSH also makes it the default of new sessions. */
  async use(provider: Provider): Promise<void> {
    await this.rpc('session.selectModel', modelOf(provider))
  }

  /** Branches at the end of the turn that holds `seq`, as the page does. DSH would cut at `seq` itself. */
  async fork(seq?: number): Promise<Session> {
    const events = seq === undefined ? [] : (await this.history()).slice(seq)
    const atSeq = events.find(({ type }) => type === 'turn/end')?.seq ?? seq
    return new Session(this.dsh, (await this.rpc<{ sessionId: string }>('session.fork', { atSeq })).sessionId)
  }

  /** The events as DSH serves them to its page. It does not make a cold session live. */
  history(): Promise<SessionEvent[]> {
    return this.dsh.remote.history(this.id)
  }

  /** The values of DSH's session projections, by name, such as `title`. */
  async projections(): Promise<Record<string, unknown>> {
    return (await this.dsh.remote.projections(this.id)).values
  }

  /** The text that mentions this session in another's prompt. */
  mention(label = 'other'): string {
    return `@[${label}](dsh-session:${Buffer.from(JSON.stringify(this.id)).toString('base64url')})`
  }

  /** The log on disk. A running DSH is first made to flush, which an export does. */
  async log(): Promise<Log> {
    if (this.dsh.running) await this.dsh.http(`/api/session.export?sessionId=${this.id}`, { method: 'HEAD' })
    return readLog(this.dsh.home, this.id)
  }

  async events(): Promise<SessionEvent[]> {
    return (await this.log()).events
  }

  /** The logged message whose original text equals or matches `text`. Among several, `nth` picks one (-1: the last). */
  async find(text: string | RegExp, nth?: number): Promise<{ seq: number; messageId: string }> {
    const found = (await this.history()).flatMap((event) => {
      const message = messageOf(event)
      if (!message) return []
      const own = textOf(message.content)
      const matches = typeof text === 'string' ? own === text : text.test(own)
      return matches ? [{ seq: event.seq, messageId: message.id }] : []
    })
    const match = nth === undefined && found.length > 1 ? undefined : found.at(nth ?? 0)
    if (!match) throw new Error(`${found.length} messages match ${text}.`)
    return match
  }

  async seq(text: string | RegExp, nth?: number): Promise<number> {
    return (await this.find(text, nth)).seq
  }

  /** `route` is under /api/retcon unless it starts with /api/. */
  get<Body = Answer['body']>(route: string, query: Record<string, unknown> = {}): Promise<Answer<Body>> {
    const search = new URLSearchParams({ sessionId: this.id, ...query } as Record<string, string>)
    return this.dsh.http(`${routeOf(route)}?${search}`)
  }

  post<Body = Answer['body']>(route: string, body: object = {}): Promise<Answer<Body>> {
    return this.dsh.http(routeOf(route), { body: { sessionId: this.id, ...body } })
  }

  /** A `post` that must succeed. Returns the answer's body. */
  async do<Body = Answer['body']>(route: string, body: object = {}): Promise<Body> {
    const answer = await this.post<Body & { ok?: boolean }>(route, body)
    if (!answer.body.ok) throw new Error(`POST ${route} answered ${answer.status}: ${JSON.stringify(answer.body)}`)
    return answer.body
  }
}
