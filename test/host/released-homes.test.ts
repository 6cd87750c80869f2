/** DSH migrates the logs of 0.1 as it opens them, and renumbers their events. */
import { dirname } from 'node:path'
import { describe, expect, test } from 'vitest'
import { PROJECT, Session, useDsh } from '../rig/index.ts'
import { expectedOf, RELEASED_HOMES, unpackHome, WRITTEN_IN } from '../rig/released-home.ts'
import { treeOf } from '../workspace/tree.ts'
import { expectAllFollowed } from './follow.ts'

/** What a stored session gives: at each step down its undo stack, and then in its next request. */
async function observe(session) {
  await session.history()
  const project = (await session.log()).header.cwd
  const state = async () => (await session.get('/state')).body
  async function reading() {
    const whole = async (entry) =>
      entry.cut && entry.kind !== 'standing'
        ? { ...entry, text: (await session.get('/message', { seq: entry.seq })).body.reply }
        : entry
    const entries = await Promise.all((await session.get('/context')).body.entries.map(whole))
    const { lastOperation, pending, pagers, canRedo, problems } = await state()
    return {
      last: lastOperation?.op,
      messages: entries
        .filter(({ kind }) => kind !== 'standing')
        .map(({ role, text, reasoning }) => [role, text, reasoning].filter(Boolean).join(' | ')),
      pagers: pagers.map(({ versions, current }) => `${current + 1}/${versions.length}`),
      pending: pending && [pending.text, ...pending.queued],
      canRedo,
      problems,
      files: project.endsWith('workspace') ? undefined : treeOf(project),
    }
  }
  const steps = [await reading()]
  while ((await state()).canUndo) {
    await session.do('/undo')
    steps.push(await reading())
  }
  for (const _ of steps.slice(1)) await session.do('/redo')
  const seen = { steps, request: await session.next(), files: (await reading()).files }
  return JSON.parse(JSON.stringify(seen).replaceAll(dirname(session.dsh.home), WRITTEN_IN))
}

describe.each(RELEASED_HOMES)('in a home that the first release wrote on %s', (name) => {
  const dsh = useDsh({ files: PROJECT, beforeStart: ({ home }) => unpackHome(name, dirname(home)) })
  const { followed, sessions } = expectedOf(name)

  test.for(Object.keys(sessions))('%s gives the same messages, files and request at every undo', async (title) => {
    const { id, gives } = sessions[title]
    // DSH 0.1 copied this fork's log up to the parent's next prompt, which DSH 0.2 takes for queued.
    const queued = name.includes('0.1.0') && title.includes('adopted') ? ['user: C', 'assistant: probed'] : []
    expect(await observe(new Session(dsh, id))).toEqual({ ...gives, request: [...gives.request, ...queued] })
  })

  test('the title, plan mode, goal and todos still follow the head', async () => {
    const session = new Session(dsh, followed)
    await session.history()
    await expectAllFollowed(session)
  })
})
