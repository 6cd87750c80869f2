import type { Dsh } from './dsh.ts'
import type { Log } from './log.ts'
import type { Session } from './session.ts'

/** A stored session of `prompt 1`, `reply 1` and so on, in the shapes that this DSH has just written for a real turn. */
export async function longSession(dsh: Dsh, turns: number): Promise<Session> {
  const { events } = await (await (await dsh.session()).chat('A')).log()
  const prompt = events.find(({ type }) => type === 'user/message')?.data as object
  const { message } = (events.find(({ type }) => type === 'assistant/message')?.data ?? {}) as { message?: object }
  const system = events.filter(({ type }) => (type as string) === 'system/message')
  const saying = (like: object | undefined, text: string) => ({ ...like, id: text, content: [{ type: 'text', text }] })
  const eventsOf = (turn: number) => [
    { type: 'turn/start', data: { turn } },
    { type: 'step/start', data: { turn, step: 1 } },
    // DSH cannot load a log whose first message is not its system prompt.
    ...(turn === 1 ? system.map(({ seq: _, time: __, ...event }) => event) : []),
    { type: 'user/message', surfaceOp: 'append', data: saying(prompt, `prompt ${turn}`) },
    {
      type: 'assistant/message',
      surfaceOp: 'append',
      data: { turn, step: 1, message: saying(message, `reply ${turn}`), stream: [] },
    },
    { type: 'step/end', data: { turn, step: 1 } },
    { type: 'turn/end', data: { turn, reason: { kind: 'completed' } } },
  ]
  return dsh.seed({ events: Array.from({ length: turns }, (_, index) => eventsOf(index + 1)).flat() as Log['events'] })
}
