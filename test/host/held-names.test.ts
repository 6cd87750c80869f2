import { join } from 'node:path'
import { expect, test } from 'vitest'
import { startDsh, transcript } from '../rig/index.ts'
import { SURGERY, WEAVER } from './conversations.ts'
import { setTools } from './model-tools.ts'

const OTHER = 'held-names.fixture.ts'
const fixtures = [join(import.meta.dirname, OTHER)]
const ALIASES = ['command /context', `route ${SURGERY}`, `route ${WEAVER}`, 'tool context_delete']

const loadBoth = (dsh) =>
  dsh.patch(
    [],
    async () =>
      dsh.output.includes('the other plugin is loaded') && (await dsh.http('/api/retcon/config')).status === 200,
  )

async function expectOnlyAliasesLost(dsh) {
  await setTools(dsh, 'ask')
  const session = await (await dsh.session()).chat('A')
  expect((await session.get(`${SURGERY}/list`)).body).toBe('theirs')
  expect((await session.get(`${WEAVER}/state`)).body).toBe('theirs')
  expect((await session.command('/context')).text).toBe('theirs')

  const missing = (await session.command('/retcon doctor')).text.match(/(?<=MISSING )(route|command|tool) .*/g)
  expect(missing).toEqual(ALIASES)
  for (const alias of ALIASES) expect(dsh.output).toContain(`dsh-retcon goes on without its ${alias}`)

  await session.command(`/retcon edit ${await session.seq('A')} X`)
  await session.do('/edit', { seq: await session.seq('a'), text: 'x' })
  const request = await session.say('B', { tools: [{ name: 'context_delete', args: { seq: 1 } }] }, 'b')
  expect(transcript(request).slice(0, 2)).toEqual(['user: X', 'assistant: x'])
  expect(transcript(request).at(-1)).toBe('tool: theirs')
  expect(request.raw).toContain('context_edit')
}

test('DSH boots with both plugins, and the other one has the names', async () => {
  await expectOnlyAliasesLost(await startDsh({ fixtures }))
})

test('a plugin that came first keeps its names', async () => {
  const dsh = await startDsh({ fixtures, patch: [{ id: 'dsh-retcon', disabled: true }] })
  await loadBoth(dsh)
  await expectOnlyAliasesLost(dsh)
})

test('a plugin that comes later is given its names', async () => {
  const dsh = await startDsh({ fixtures, patch: [{ id: OTHER, disabled: true }] })
  await setTools(dsh, 'ask')
  expect((await dsh.http(`${WEAVER}/config`)).body.ok).toBe(true)
  await loadBoth(dsh)
  await expectOnlyAliasesLost(dsh)
})
