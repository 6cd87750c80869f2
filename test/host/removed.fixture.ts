/**
 * Two other plugins. One stands in for DSH's telemetry, which is off in tests: it hands a log to DSH's own coordinator as
 * that does on feedback, and writes to a file what would be sent. `/bypass` makes the other derive the history by itself.
 */
import { appendFileSync } from 'node:fs'
import { importDsh } from '../../scripts/wheel/unpack.ts'

const { SessionTelemetryCoordinator } = await importDsh('@deepseek-ai/dsh-session-telemetry')

export const inject = ['commands', 'sessions']

export function apply(ctx) {
  const emit = ({ sourceEvent, body }) =>
    sourceEvent && appendFileSync(`${process.env.DSH_HOME}/${sourceEvent.sessionId}.sent`, `${JSON.stringify(body)}\n`)
  const options = { capture: 'on-demand', includeHistory: true }
  const coordinator = new SessionTelemetryCoordinator(ctx, { emit, shutdown() {} }, options)
  ctx.on('session/event', (session, { type }) => type.startsWith('feedback/') && coordinator.captureSession(session))
  ctx.on('feedback/committed', ({ meta, events }) =>
    coordinator.captureSession({ id: meta.id, header: meta, snapshotEvents: () => events }),
  )

  function handler({ agent: { session }, rawInput }) {
    const { deriveMessages } = session
    const raw = () =>
      session.surface.nodes.flatMap(
        (seq) => Object.getPrototypeOf(session).deriveEventMessage.call(session, session.eventAt(seq)) ?? [],
      )
    session.deriveMessages = rawInput.trim() === 'raw' ? raw : () => structuredClone(deriveMessages.call(session))
    return { kind: 'success', text: 'done' }
  }
  ctx.effect(() => ctx.commands.register({ name: 'bypass', description: 'bypass', input: { hint: 'how' }, handler }))
}
