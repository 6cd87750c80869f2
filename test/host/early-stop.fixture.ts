export const inject = ['sessionController']

/** Presses Stop in one session, once, when the record of a run's next attempt is written and its turn has not begun. */
export function apply(ctx) {
  const stopListening = ctx.on(
    'session/event',
    ({ id: sessionId }, { data }) => {
      if (sessionId !== 'session-stopped-early' || !data?.matcher?.includes('"resume-run"')) return
      stopListening()
      ctx.sessionController.cancel({ sessionId })
    },
    { global: true },
  )
}
