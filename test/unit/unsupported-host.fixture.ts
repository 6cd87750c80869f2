/** A stand-in for a later DSH, which takes events and lacks methods as no real one does. Cordis is real. */
import { randomUUID } from 'node:crypto'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { Settings } from '../../api/config.ts'
import { Diagnostics } from '../../api/diagnostics.ts'
import { Refusal, sentenceOf } from '../../api/sentences/index.ts'
import { Service } from '../../api/service.ts'
import { Host } from '../../dsh/host.ts'
import { importDsh } from '../../scripts/wheel/unpack.ts'

const { Context } = await importDsh('@deepseek-ai/cordis')

export const text = (text: string) => ({ type: 'text', text })

export class LaterSession {
  surface = { nodes: [], replaceGeneration: 0, contentGeneration: 0 }
  announced = false
  #log = []
  #ctx
  #turn = 0

  constructor(ctx, id, seed = [], meta = {}) {
    this.#ctx = ctx
    this.id = id
    this.header = { version: 4, id, createdAt: Date.now(), isSeeded: false, ...meta }
    for (const event of seed) this.#commit(structuredClone(event))
  }

  snapshotEvents = (from) => this.#log.slice(from)
  eventAt = (seq) => this.#log[seq]
  requestContext = () => undefined

  append(type, data, intent) {
    return this.appendAll([[type, data, intent]])[0]
  }

  appendAll(inputs) {
    if (!this.announced) throw new Error('The session is read-only until it is announced.')
    const events = inputs.map(([type, data, intent]) =>
      this.#commit({ type, seq: this.#log.length, time: 0, data, ...intent }),
    )
    for (const event of events) this.#ctx.emit('session/event', this, event)
    return events
  }

  deriveMessages() {
    return this.surface.nodes.flatMap((seq) => this.deriveEventMessage(this.#log[seq]) ?? [])
  }

  deriveEventMessage({ type, data }) {
    const message = data.message ?? data
    return message.content?.length === 0 && !['user/message', 'tool/result'].includes(type) ? null : message
  }

  #commit(event) {
    const { surface } = this
    const { surfaceOp } = event
    this.#log.push(event)
    if (event.ignorable) return event
    if (surfaceOp === 'append') surface.nodes.push(event.seq)
    else if (surfaceOp) {
      const [first, last] = surfaceOp.between ?? [surfaceOp.startSeq, surfaceOp.endSeq]
      const start = surface.nodes.indexOf(first)
      surface.nodes.splice(start, surface.nodes.indexOf(last) - start + 1, event.seq)
      surface.replaceGeneration += 1
      surface.contentGeneration += 1
    }
    return event
  }

  /** Logs one message and returns its seq. `over` is the first and last seq that it replaces. */
  add(role, content, source = {}, over?) {
    const kind = { user: 'user', assistant: 'model', tool: 'tool', system: 'system-prompt', developer: 'tool-registry' }
    const blocks = typeof content === 'string' ? [text(content)] : content
    const message = { id: randomUUID(), role, content: blocks, source: { kind: kind[role], ...source } }
    if (role === 'tool') message.toolCallId = source.callId
    const surfaceOp = over ? { op: 'replace', startSeq: over[0], endSeq: over.at(-1) } : 'append'
    const type = role === 'tool' ? 'tool/result' : `${role}/message`
    return this.append(type, role === 'user' ? message : { turn: this.#turn, step: 1, message }, { surfaceOp }).seq
  }

  /** A turn of one step, whose messages `body` logs. */
  turn(body) {
    const turn = ++this.#turn
    this.append('turn/start', { turn })
    this.append('step/start', { turn, step: 1 })
    const result = body()
    this.append('step/end', { turn, step: 1 })
    this.append('turn/end', { turn, reason: { kind: 'completed' } })
    return result
  }

  /** The seqs of a prompt and of its reply, which is the prompt in lower case. */
  chat(prompt: string) {
    return this.turn(() => [this.add('user', prompt), this.add('assistant', prompt.toLowerCase())])
  }

  compact(over: number[]) {
    this.append('compaction/start', { compactionId: 'c' })
    this.add('user', 'summary', { kind: 'compact-checkpoint', compactionId: 'c' }, over)
    this.append('compaction/end', { compactionId: 'c' })
  }

  /** What the model reads. */
  lines() {
    const show = (block) => block.text ?? `[${block.type}]`
    return this.deriveMessages().map(({ role, content }) => `${role}: ${content.map(show).join(' ')}`)
  }
}

export class LaterHost {
  ctx = new Context()
  /** The logs that are not loaded. */
  stored = new Map()
  /** Session projections by key, as a browser is served them. */
  served = new Map()
  Session = LaterSession
  /** Laid over each new agent. */
  agentShape = {}
  #agents = new Map()

  async boot() {
    const { ctx } = this
    const folder = mkdtempSync(join(tmpdir(), 'retcon-newer-'))
    const live = () => [...this.#agents.values()].map((agent) => agent.session)
    const read = async (id) => {
      const session = this.#agents.get(id)?.session
      const lease = { [Symbol.dispose]() {} }
      if (session) return { ...lease, header: session.header, events: session.snapshotEvents() }
      if (!this.stored.has(id)) throw Object.assign(new Error('not found'), { code: 'SESSION_QUERY_SESSION_NOT_FOUND' })
      return { ...lease, header: this.stored.get(id).session, events: this.stored.get(id).events }
    }
    const services = {
      sessions: {
        list: live,
        get: (id) => this.#agents.get(id)?.session,
        prepare: (id) => new this.Session(ctx, id),
        flush: async () => true,
      },
      agents: {
        list: () => [...this.#agents.values()],
        get: (id) => this.#agents.get(id),
        create: async ({ sessionId, seed, meta }) => ({ agent: await this.#start(sessionId, seed, meta) }),
      },
      sessionQuery: {
        observeSession: read,
        readSurface: read,
        readEvent() {},
        readTitleSnapshots() {},
        _observeStable() {},
      },
      sessionController: {
        resolveAgent: async (id) => {
          const { session, events, held, waiting } = this.stored.get(id)
          return held ? { error: new Error(held) } : { agent: await this.#start(id, events, session, waiting) }
        },
      },
      sessionProjections: {
        register: async (unit) => unit.stateSchema && unit.wire && this.served.set(unit.key, unit),
      },
    }
    for (const [name, service] of Object.entries(services)) ctx.provide(name, service)
    const plugin = await ctx.plugin((scope) => {
      this.host = new Host(scope)
      const [settings, diagnostics] = [new Settings(folder), new Diagnostics(folder, () => {})]
      const files = { moveFor() {}, settled() {} }
      this.service = new Service({ host: this.host, files, settings, diagnostics })
    })
    onTestFinished(async () => {
      await plugin.dispose()
      rmSync(folder, { recursive: true })
    })
    return this
  }

  async create(options = {}): Promise<LaterSession> {
    return (await this.ctx.agents.create({ sessionId: randomUUID(), ...options })).agent.session
  }

  unload(session, more = {}) {
    this.stored.set(session.id, { session: session.header, events: structuredClone(session.snapshotEvents()), ...more })
    this.#agents.delete(session.id)
    this.ctx.emit('session/disposed', session)
  }

  /** The sentence of the refusal, if there is one. */
  async attempt({ id }, op: string, fields = {}): Promise<string | undefined> {
    const done = await this.service.write(op, { sessionId: id, ...fields }, { author: 'user', language: 'en' })
    return done instanceof Refusal ? sentenceOf(done, 'en') : undefined
  }

  async do(session, op: string, fields = {}) {
    const refusal = await this.attempt(session, op, fields)
    if (refusal) throw new Error(refusal)
  }

  async #start(id, seed, meta, waiting = []) {
    const session = new this.Session(this.ctx, id, seed, meta)
    const inbox = {
      nextTurn: waiting,
      nextStep: [],
      append: (_, message) => inbox.nextTurn.push(message),
      remove: (id) => Object.assign(inbox, { nextTurn: inbox.nextTurn.filter((message) => message.id !== id) }),
    }
    const agent = {
      session,
      inbox,
      status: 'idle',
      cancel() {},
      whenIdle: async () => {},
      runMaintenance: (job) => job(),
      followup: (message) => inbox.append('next-turn', message),
      ...this.agentShape,
    }
    this.#agents.set(id, agent)
    this.ctx.emit('session/created', session)
    session.announced = true
    await this.ctx.serial('agent/created', { agent })
    return agent
  }
}
