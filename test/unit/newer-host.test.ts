import { beforeEach, describe, expect, test } from 'vitest'
import { image, NewerHost, type NewerSession, text } from './newer-host.fixture.ts'

let dsh: NewerHost
let s: NewerSession

beforeEach(async () => {
  dsh = await new NewerHost().boot()
  s = await dsh.create()
})

const call = { type: 'tool-call', id: 'call', name: 'read', arguments: '{}' }

/** The seqs of a prompt, a call, its result and the reply. */
const toolTurn = (result) =>
  s.turn(() => [
    s.add('user', 'A'),
    s.add('assistant', [call]),
    s.add('tool', result, { callId: 'call' }),
    s.add('assistant', 'a'),
  ])

describe('messages', () => {
  test('a rewind spares the system prompt, tool changes and the runtime context', async () => {
    const prompt = s.turn(() => {
      s.add('system', 'rules')
      const prompt = s.add('user', 'A')
      s.add('user', 'read-only', { kind: 'runtime-context', form: 'snapshot' })
      s.add('developer', [{ type: 'tool-addition', toolName: 'read' }])
      s.add('assistant', 'a')
      return prompt
    })
    await dsh.do(s, 'mark', { seq: prompt })
    expect(s.lines()).toEqual(['system: rules', 'user: read-only', 'developer: [tool-addition]'])
  })

  test('a rewritten system prompt keeps its place, an emptied one goes, and neither takes an operation', async () => {
    const head = s.add('system', 'first')
    const [, a] = s.chat('A')
    const later = s.add('system', 'second')
    await dsh.do(s, 'edit', { seq: a, text: 'x' })
    s.add('system', [], {}, [later])
    const current = s.add('system', 'third', {}, [head])
    expect(s.lines()).toEqual(['system: third', 'user: A', 'assistant: x'])
    expect(await dsh.attempt(s, 'delete', { seq: current })).toContain('standing context')
  })

  test('a summary takes the place that startSeq and endSeq name, and expands for an edit behind it', async () => {
    s.add('system', 'rules')
    const first = s.chat('A')
    const [, b] = s.chat('B')
    await dsh.do(s, 'edit', { seq: b, text: 'x' })
    s.compact(first)
    expect(s.lines()).toEqual(['system: rules', 'user: summary', 'user: B', 'assistant: x'])
    await dsh.do(s, 'edit', { seq: first[1], text: 'y' })
    expect(s.lines()).toEqual(['system: rules', 'user: A', 'assistant: y', 'user: B', 'assistant: x'])
  })

  test('an expanded summary brings back no outdated system prompt', async () => {
    const head = s.add('system', 'first')
    const [A, a] = s.chat('A')
    s.add('system', 'second')
    s.add('developer', [{ type: 'tool-removal', toolName: 'read' }])
    s.compact([A, s.chat('B')[1]])
    s.add('system', 'third', {}, [head])
    await dsh.do(s, 'edit', { seq: a, text: 'x' })
    expect(s.lines()).toEqual(['system: third', 'user: A', 'assistant: x', 'user: B', 'assistant: b'])
  })

  test('a result in the role tool keeps its role and call when it is changed, and goes with its call', async () => {
    const [, step, result] = toolTurn('secret')
    await dsh.do(s, 'edit', { seq: result, text: 'clean', part: 'all' })
    expect(s.deriveMessages()[2]).toMatchObject({ role: 'tool', toolCallId: 'call', content: [text('clean')] })
    await dsh.do(s, 'delete', { seq: result })
    expect(s.lines()[2]).toBe('tool: .')
    await dsh.do(s, 'delete', { seq: step })
    expect(s.lines()).toEqual(['user: A', 'assistant: a'])
  })

  test('an empty result stays with its call, also while the session is not loaded', async () => {
    await dsh.do(s, 'edit', { seq: toolTurn([])[3], text: 'x' })
    const live = s.deriveMessages()
    expect(live.map(({ role }) => role)).toEqual(['user', 'assistant', 'tool', 'assistant'])
    dsh.unload(s)
    expect((await dsh.host.read(s.id)).projector.history().messages).toEqual(live)
  })

  test('a regenerate wakes the agent with a source of format 4, which the model never reads', async () => {
    s.chat('A')
    await dsh.do(s, 'regenerate')
    const [notice] = dsh.ctx.agents.get(s.id).inbox.nextTurn
    expect(notice.source).toEqual({ kind: 'plugin:dsh-retcon', form: 'notice', summary: 'Regenerate' })
    s.turn(() => [s.add('user', notice.content, notice.source), s.add('assistant', 'again')])
    expect(s.lines()).toEqual(['user: A', 'assistant: again'])
  })
})

describe("DSH's own message projections", () => {
  const offload = (seq, ...imageIndexes) => ['image/offload', { targets: [{ seq, imageIndexes }] }]
  const derive = (seq) => s.deriveEventMessage(s.eventAt(seq))

  test('an image that DSH offloads later is offloaded in an edited prompt too', async () => {
    const prompt = s.add('user', [text('A'), image('one'), image('two')])
    await dsh.do(s, 'edit', { seq: prompt, text: 'X' })
    s.append(...offload(prompt, 0))
    expect(s.lines()).toEqual(['user: X [offloaded] [image]'])
  })

  test('a batch that a listener reads before it is all published is folded once', async () => {
    const prompt = s.add('user', [image('one')])
    await dsh.do(s, 'edit', { seq: prompt, text: 'X' })
    dsh.ctx.on('session/event', () => s.deriveMessages())
    const message = { id: 'late', role: 'user', content: [text('B')], source: { kind: 'user' } }
    s.appendAll([offload(prompt, 0), ['user/message', message, { surfaceOp: 'append' }]])
    expect(s.lines()).toEqual(['user: [offloaded] X', 'user: B'])
  })

  test('a replacement alone does not fold the log again', async () => {
    const { projector } = await dsh.host.read(s.id)
    s.compact(s.chat('A'))
    expect((await dsh.host.read(s.id)).projector).toBe(projector)
  })

  test('the pruner reads an unchanged result whole, and no text of one that is edited or rewound', async () => {
    const [prompt, , result, reply] = toolTurn('long output')
    await dsh.do(s, 'edit', { seq: reply, text: 'x' })
    expect(derive(result).content).toEqual([text('long output')])
    await dsh.do(s, 'edit', { seq: result, text: 'long edit' })
    expect(derive(result).content).toEqual([])
    await dsh.do(s, 'mark', { seq: prompt })
    expect(derive(result).content).toEqual([])
  })

  test('offloading finds each image at its logged position, and none that the model does not get', async () => {
    const [first, second] = ['A', 'B'].map((name) => s.add('user', [text(name), image('one'), image('two')]))
    await dsh.do(s, 'remove-image', { seq: first, index: 0 })
    await dsh.do(s, 'mark', { seq: second })
    const offered = () => [first, second].map((seq) => derive(seq).content)
    const expected = [[text('A'), { ...image('one'), offloaded: true }, image('two')], []]
    expect(offered()).toEqual(expected)

    s.append('compaction/start', { compactionId: 'c' })
    expect(dsh.ctx.waterfall('compaction/summary-error', { session: s }, offered)).toEqual(expected)
    expect([derive(first).content, derive(second)], 'the summariser').toEqual([[text('A'), image('two')], null])
  })
})
