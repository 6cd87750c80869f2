// DSH's real Session, written to the way its agent loop and its compaction write, with the plugin's wrappers on it.
import { Hooks } from '../../dsh/hooks.ts'
import { Patches } from '../../dsh/patches.ts'
import { LiveConversation } from '../../dsh/sessions/conversation.ts'
import { importDsh } from '../../scripts/wheel/unpack.ts'

const { Session } = await importDsh('@deepseek-ai/dsh-session')

export const text = (value) => ({ type: 'text', text: value })
export const image = (name) => ({ type: 'image', attachment: { attachmentId: name, mediaType: 'image/png' } })

export const SOURCES = {
  prompt: { kind: 'user' },
  standing: { kind: 'agent-instructions', form: 'instructions', baseline: true },
  report: { kind: 'subagent-report', form: 'relay' },
  skill: { kind: 'skill-invocation', form: 'instructions' },
  notice: { kind: 'plugin:dsh-retcon', form: 'notice', summary: 'Regenerate' },
}

export class Log {
  constructor(seed) {
    this.session = Session.create('session-1', seed)
    this.conversation = new LiveConversation(this.session, new Patches({ effect() {} }, new Hooks()))
    this.turn = this.projector.state.turns.current.number
    const append = this.session.append.bind(this.session)
    // Only a session in DSH's store publishes its events.
    this.session.append = (...args) => {
      const event = append(...args)
      this.conversation.follow(event)
      return event
    }
  }

  get projector() {
    return this.conversation.projector
  }

  append(...args) {
    return this.session.append(...args)
  }

  startTurn() {
    this.step = 0
    this.append('turn/start', { turn: ++this.turn })
  }

  startStep() {
    this.append('step/start', { turn: this.turn, step: ++this.step })
  }

  endStep() {
    this.append('step/end', { turn: this.turn, step: this.step })
  }

  endTurn(kind = 'completed') {
    this.append('turn/end', { turn: this.turn, reason: { kind, ...(kind === 'error' && { error: { message: '' } }) } })
  }

  user(id, source, content = [text(id)]) {
    this.append('user/message', { id, role: 'user', content, source }, { surfaceOp: 'append' })
  }

  reply(id, content, replayState) {
    const source = { kind: 'model', provider: 'p', model: 'm', ...(replayState && { replayState }) }
    const message = { id, role: 'assistant', content, source }
    this.append('assistant/message', { turn: this.turn, step: this.step, message, stream: [] }, { surfaceOp: 'append' })
  }

  result(id, callId) {
    const message = {
      id,
      role: 'tool',
      toolCallId: callId,
      content: [text(id)],
      isError: false,
      source: { kind: 'tool', callId },
    }
    this.append('tool/result', { turn: this.turn, step: this.step, message }, { surfaceOp: 'append' })
  }

  surface() {
    return this.session.surface.nodes.map((seq) => this.session.eventAt(seq))
  }

  replace(type, data, events) {
    const seqs = events.map(({ seq }) => seq)
    this.append(type, data, {
      surfaceOp: { op: 'replace', startSeq: seqs[0], endSeq: seqs.at(-1) },
      sourceEventSeqs: seqs,
    })
  }

  /** Summarises the first `count` surface events, and returns what the summariser read. */
  compact(id, count) {
    const covered = this.surface().slice(0, count)
    this.append('compaction/start', { compactionId: id, turn: null })
    const read = covered.flatMap((event) => this.session.deriveEventMessage(event) ?? [])
    const source = { kind: 'compact-checkpoint', compactionId: id }
    this.replace('user/message', { id, role: 'user', content: [text(id)], source }, covered)
    this.append('compaction/end', { compactionId: id, turn: null })
    return read
  }

  prune(id) {
    const event = this.surface().find(({ data }) => data.message?.id === id)
    const { message } = event.data
    const content = [text(`${id}-pruned`)]
    this.replace('tool/result', { ...event.data, message: { ...message, content } }, [event])
  }
}
