import { expect, test, vi } from 'vitest'
import * as plugin from '../../host.ts'
import { importDsh } from '../../scripts/wheel/unpack.ts'

const { Context } = await importDsh('@deepseek-ai/cordis')

test('on a DSH that is too old the plugin says what to do, and lets only unchanged sessions ask a model', async () => {
  const warned = vi.spyOn(console, 'warn').mockImplementation(() => {})
  const logs = { plain: [{ type: 'user/message' }], changed: [{ type: 'hook/invoked', data: { point: 'dsh-retcon' } }] }
  const ctx = new Context()
  ctx.provide('sessions', { prepare: () => ({ header: { version: 0 } }), get: (id) => ({ events: logs[id] }) })
  await ctx.plugin(plugin)
  const ask = (sessionId) => ctx.waterfall('llm/stream', { sessionId }, () => 'sent')

  expect(warned.mock.calls).toEqual([[expect.stringContaining('0.2.1-rc.2')]])
  expect(ask('plain')).toBe('sent')
  expect(() => ask('changed')).toThrow(warned.mock.calls[0][0])
  warned.mockRestore()
})
