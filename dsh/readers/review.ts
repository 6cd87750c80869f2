/**
 * Auto review approves calls in the user's place, on the strength of the prompts and calls of the raw log. Its request has
 * them as one section of JSON, which is made anew here from the conversation as it now reads.
 */
import { isDeepStrictEqual } from 'node:util'
import type { GenerateOptions } from '@deepseek-ai/dsh-llm'
import {
  type Block,
  blocksOf,
  isRemoved,
  type Line,
  type Message,
  parseJson,
  textBlock,
  textOf,
} from '../../projection/index.ts'
import type { LiveConversation } from '../sessions/conversation.ts'
import { type Context, type Session, type SessionEvent, toDsh } from '../types.ts'
import type { Wiring } from '../wiring.ts'

type Call = { mode: 'native' | 'ptc-inner'; name: string; arguments: string }
type Said = { kind: 'user-message'; role: string; source: object; content: readonly Block[] }
type Entry = Said | ({ kind: 'tool-call'; role: 'fact' } & Call)

/** JSON holds no empty line, so no text of the user's can pass for a heading. */
const SECTIONS = /^(.*\n\nFILTERED_HISTORY\n\n)(.*)(\n\nPENDING_ACTION\n\n(.*))$/s

export function projectReviews(ctx: Context, { conversations, patches }: Wiring): void {
  // A review names no session, but has the signal with which it has just asked for its agent's folder.
  const askers = new WeakMap<AbortSignal, Session>()
  patches.onService('workingDirectory.ensure', (native, agent, signal) => {
    if (signal) askers.set(signal, agent.session)
    return native(agent, signal)
  })
  patches.onService('llm.forAdapter', (native, request, adapter) => {
    if (!request.system?.startsWith('REVIEW_POLICY')) return native(request, adapter)
    const session = request.signal && askers.get(request.signal)
    if (!session && ctx.sessions.list().some((one) => conversations.changed(one))) throw new Error(UNKNOWN)
    const conversation = conversations.changed(session)
    return native(conversation ? projected(request, conversation) : request, adapter)
  })
}

/** Auto review denies a call whose review fails, and says why. */
const UNKNOWN = 'dsh-retcon cannot keep removed text from this review. Update the plugin, or choose other permissions.'

function projected(request: GenerateOptions, conversation: LiveConversation): GenerateOptions {
  const [message, other] = request.messages as Message[]
  const [, before, raw, after, action] = (message && SECTIONS.exec(textOf(message))) ?? []
  if (!message || other || !raw || !action) throw new Error(UNKNOWN)
  const history = historyOf(conversation, JSON.parse(raw))
  // The call under review is no fact yet.
  const pending = JSON.parse(action)
  const at = history.findLastIndex((entry) => entry.kind === 'tool-call' && isSame(entry, pending))
  if (at >= 0) history.splice(at, 1)
  const text = `${before}${JSON.stringify(history, null, 2)}${after}`
  return { ...request, messages: [toDsh({ ...message, content: [textBlock(text)] })] }
}

function isSame(call: Call, pending: Omit<Call, 'arguments'> & { arguments: unknown }): boolean {
  if (call.mode !== pending.mode || call.name !== pending.name) return false
  return call.arguments === pending.arguments || isDeepStrictEqual(parseJson(call.arguments || '{}'), pending.arguments)
}

function historyOf(conversation: LiveConversation, raw: readonly Entry[]): Entry[] {
  const started = startedCalls(conversation.events())
  const parents = raw.flatMap((entry) => (entry.role === 'direct-parent-instruction' ? entry.content : []))
  return conversation.projector.composition().sent.flatMap((line): Entry[] => {
    const { message, anchor } = line
    if (message.role === 'assistant') {
      return callsOf(line, started).map((call) => ({ kind: 'tool-call', role: 'fact', ...call }))
    }
    if (message.role !== 'user' || ['tool', 'agent-instructions'].includes(message.source.kind)) return []
    const isLogged = message === anchor.stored
    // A source can repeat the first words of its message.
    const source = isLogged ? message.source : { kind: message.source.kind }
    const roleOf = (block: Block): string => {
      if (block.type !== 'text') return 'fact'
      if (isHumans(conversation, line)) return 'human-instruction'
      if (isLogged && parents.some((one) => isDeepStrictEqual(one, block))) return 'direct-parent-instruction'
      if (anchor.kind === 'prompt' && (!isLogged || anchor.written)) return 'constraint'
      return anchor.kind === 'summary' ? 'checkpoint' : 'fact'
    }
    return message.content.map((block) => ({ kind: 'user-message', role: roleOf(block), source, content: [block] }))
  })
}

/** Only what a person wrote can authorise a call. The model can write prompts too, with the context tools. */
function isHumans({ projector: { view, state } }: LiveConversation, { anchor, sources, message }: Line): boolean {
  const { steering = {} } = anchor.turn
  if (sources.length === 0) return anchor.isNotice && textOf(message) === state.sideEdits.instructionOf(steering)
  if (anchor === view.note?.logged) return true
  const { layers } = view.overlayOf(anchor)
  if (anchor.kind !== 'prompt' || isRemoved(view.layerOf(anchor))) return false
  if (layers.some(({ author }) => author !== 'user')) return false
  if (!anchor.written) return 'rpcId' in anchor.stored.source
  const record = state.records.applied.find(({ seq }) => seq === anchor.seq)
  return record?.author === 'user' && (record.operation.op !== 'adopt' || 'rpcId' in anchor.stored.source)
}

/** By the seq of their step and by their id: the calls that DSH has started, each with those that its code made. */
function startedCalls(events: readonly SessionEvent[]): Map<string, Call[]> {
  const started = new Map<string, Call[]>()
  let step = -1
  for (const { type, seq, data } of events) {
    if (type === 'assistant/message') step = seq
    if (type === 'tool/call') started.set(`${step} ${data.callId}`, [])
    if (type !== 'tool/ptc-dispatch-start') continue
    const inner: Call = { mode: 'ptc-inner', name: data.name, arguments: JSON.stringify(data.arguments, null, 2) }
    started.get(`${step} ${data.parentCallId}`)?.push(inner)
  }
  return started
}

/** A call that was changed is not what was run, so what its code did goes too. */
function callsOf({ message, anchor }: Line, started: ReadonlyMap<string, Call[]>): Call[] {
  return blocksOf(message, 'tool-call').flatMap(({ id, name, arguments: json }): Call[] => {
    const inner = started.get(`${anchor.seq} ${id}`)
    if (!inner && !anchor.written) return []
    const isLogged = blocksOf(anchor.stored, 'tool-call').some((call) => call.id === id && call.arguments === json)
    return [{ mode: 'native', name, arguments: json }, ...((isLogged && inner) || [])]
  })
}
