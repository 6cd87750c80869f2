import { expect, test } from 'vitest'
import { useDsh } from '../rig/index.ts'

const dsh = useDsh({ settings: { locale: { preference: 'zh' } }, env: { LC_ALL: 'en_US.UTF-8' } })

/** As DSH's Settings dialog does. */
const set = (ns, patch) => dsh.rpc('settings/update', { args: { ns, patch } })

test("the commands' descriptions and answers follow DSH's language at once, whatever a browser speaks", async () => {
  const session = await dsh.session()
  const descriptions = async () =>
    (await dsh.rpc('commands/list', { args: { agentId: session.id } }))
      .filter(({ name }) => ['retcon', 'context'].includes(name))
      .map(({ description }) => description)
  async function expectLanguage(description, answer) {
    expect(await descriptions()).toEqual([expect.stringMatching(description), expect.stringMatching(description)])
    expect((await session.command('/context')).text).toBe(answer)
  }
  await expectLanguage(/^列出/, '对话中还没有消息。')
  await set('locale', { preference: 'en' })
  await expectLanguage(/^List/, 'The conversation has no messages yet.')
  await session.get('/state', { lang: 'en' })
  await set('locale', { preference: 'zh' })
  await expectLanguage(/^列出/, '对话中还没有消息。')
  expect(dsh.output).not.toContain('goes on without')
})

test('the doctor says whether requests carry the raw log', async () => {
  const session = await dsh.session()
  async function expectUpload(said, carried) {
    expect((await session.command('/retcon doctor')).text).toMatch(new RegExp(`^Log upload: ${said}`, 'm'))
    expect('dsh_session_log' in (await session.say('A')).body).toBe(carried)
  }
  await expectUpload('on', true)
  await set('session-log-deepseek', { enabled: false })
  await expectUpload('off', false)
})
