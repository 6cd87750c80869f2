/** What DSH asks of its page, answered as the page would. */
import { onTestFinished } from 'vitest'
import { until } from '../../scripts/harness/until.ts'
import type { Session } from './session.ts'

type Kind = 'approval' | 'question'

export interface Asked {
  toolName?: string
  reason?: string
  /** For an approval `allowed-once` or `rejected`; for a question `{ answers: [{ id, selected, custom }] }`. */
  answer(value: unknown): Promise<unknown>
}

function listen({ dsh }: Session, path: string, greeting: object) {
  const socket = new WebSocket(dsh.url.replace('http', 'ws') + path, { headers: dsh.remote.headers })
  onTestFinished(() => socket.close())
  const frames = []
  socket.onopen = () => socket.send(JSON.stringify(greeting))
  socket.onmessage = ({ data }) => frames.push(JSON.parse(data))
  return frames
}

/** Waits until DSH asks for an approval, or asks the agent's question. */
export async function asked(session: Session, kind: Kind): Promise<Asked> {
  const open = { type: 'open', streamId: 'events', endpoint: '$events', payload: { args: {} } }
  const frames = listen(session, '/api/remote.mux', open)
  const event = kind === 'approval' ? 'approval/request' : 'user-questions/request'
  const find = (matches) => frames.map(({ value }) => value ?? {}).find(matches)
  const { eventId, request } = await until(event, () =>
    find((one) => one.event === event && one.agentId === session.id),
  )
  const { clientId } = find(({ type }) => type === 'ready')
  const answer = (value) =>
    session.dsh.rpc('$events/result', { args: { clientId, eventId, outcome: { kind: 'result', value } } })
  return { ...request, answer }
}
