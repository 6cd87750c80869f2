/** Another plugin, which `/bypass` makes derive the history by itself. */
export const inject = ['commands']

export function apply(ctx) {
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
