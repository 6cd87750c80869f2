/** Whatever is done in whatever order, the chat and History show the path that the model is sent. */
import { expect, test } from 'vitest'
import { Random } from '../../scripts/soak/random.ts'
import { shareTab } from '../rig/browser.ts'
import { PROJECT, read, useDsh } from '../rig/index.ts'
import { messages } from './chat.ts'
import { historyOf } from './history.ts'

const dsh = useDsh({ files: PROJECT })

const SEEDS = (process.env.SEEDS ?? '29').split(',')
const STEPS = 24

/** Every text of the test holds one of these, which tells it from what DSH adds and from placeholders. */
const OWN = /^w\d/

test.each(SEEDS)(
  'after each of a series of operations the chat reads as the next request, with seed %s',
  async (seed) => {
    const random = new Random(seed)
    let words = 0
    const word = () => `w${words++}`
    const session = await dsh.session()
    const answer = () => (random.percent(30) ? [{ tools: [read('one.txt')] }, word()] : [word()])
    for (let turn = 0; turn < 3; turn++) await session.say(word(), ...answer())
    const tab = await shareTab(session)
    const done = []

    /** Leaves out what is refused, and scripts the answer of what starts a turn. */
    async function write(route, input, replies?) {
      if (!(await session.post(route, { ...input, dryRun: true })).body.ok) return
      done.push(`${route} ${JSON.stringify(input)} ${JSON.stringify(replies ?? '')}`)
      await (replies ? session.turn(() => session.do(route, input), ...replies) : session.do(route, input))
    }

    const sent = async () =>
      (await session.get('/list')).body.rows.map(({ text }) => text).filter((text) => OWN.test(text))
    for (let step = 0; step < STEPS; step++) {
      const { nodes } = (await session.get('/tree')).body
      const among = (test) => ({ node: random.pick(nodes.filter(test))?.node })
      const visible = (role?) => among((one) => one.visible && one.role === (role ?? one.role))
      const any = () => among(() => true)
      const keepLater = random.percent(70)
      const prompts = () => [random.pick(nodes.filter(({ role }) => role === 'user')).seq]
      await random.pick([
        () => done.push('say') && session.say(word(), ...answer()),
        () => write('/regenerate', { ...visible('assistant'), keepLater }, answer()),
        () => write('/regenerate', { ...visible('assistant'), keepLater, scope: 'turn' }, answer()),
        () => write('/regenerate', { ...visible('user'), keepLater, text: word() }, answer()),
        () => write('/regenerate', visible('assistant'), [{ status: 400, text: 'No luck' }]),
        () => write('/continue', { ...visible('assistant'), keepLater }, [` ${word()}`]),
        () => write('/replay', { prompts: prompts() }, answer()),
        () => write('/insert', { ...visible(), role: random.pick(['user', 'assistant']), text: word() }),
        () => write('/edit', { ...visible(), text: word() }),
        () => write('/delete', visible()),
        () => write('/drop', visible()),
        () => write('/pick', any()),
        () => write('/pick', any()),
        () => write('/select', any()),
        () => write('/undo', {}),
      ])()
      const message = done.join('\n')
      await expect.poll(() => messages(tab), { message }).toEqual(await sent())
      const { pagers } = (await session.get('/state')).body
      const shown = () =>
        tab.page.locator('[data-pager]:visible').evaluateAll((all) => all.map((one) => Number(one.dataset.pager)))
      await expect.poll(shown, { message }).toEqual(pagers.map(({ seq }) => seq))
    }
    await tab.screenshot(`path-${seed}`)

    const history = historyOf(tab)
    const path = await sent()
    await history.open()
    const onPath = history.rows.filter({ has: tab.page.locator('circle[data-visible]') }).locator('p')
    await expect.poll(async () => (await onPath.allInnerTexts()).filter((text) => OWN.test(text))).toEqual(path)
    await tab.page.keyboard.press('Escape')
  },
)
