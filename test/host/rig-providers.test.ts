import { describe, expect, test } from 'vitest'
import { PROJECT, png, read, useDsh } from '../rig/index.ts'

describe.each(['anthropic', 'openai'])("through DSH's pi-ai adapter, %s", (provider) => {
  const dsh = useDsh({ provider, files: PROJECT })

  test('carries thinking, images and parallel tool calls over several turns and a restart', async () => {
    const session = await dsh.session()
    const step = { reasoning: 'look', text: 'wait', tools: [read('one.txt'), read('two.txt')] }
    await session.say({ text: 'A', images: [png()] }, step, { text: 'a', reasoning: 'first' })
    await session.say('B', { text: 'b', reasoning: 'second' })
    await dsh.restart()
    expect(await session.next()).toEqual([
      'user: A [image]',
      'assistant: <think>look</think> wait [call read] [call read]',
      expect.stringContaining('first file'),
      expect.stringContaining('second file'),
      'assistant: <think>first</think> a',
      'user: B',
      'assistant: <think>second</think> b',
    ])
    expect(new Set(dsh.model.all.map((request) => request.provider))).toEqual(new Set([provider]))
    expect(dsh.model.requests).toHaveLength(4)
  })

  test('can fail, be stopped, and hand over to another provider', async () => {
    const session = await dsh.session()
    await session.say('A', { status: 500 })
    await session.stall('B', 'halfDONE')
    await session.stop()
    await session.use('deepseek')
    const note = expect.stringContaining('[model changed:')
    expect(await session.next()).toEqual(['user: A', 'user: B', 'assistant: half', note])
    expect(dsh.model.requests.map((request) => request.provider)).toEqual([provider, provider, 'deepseek'])
  })
})
