import { expect, test } from 'vitest'
import { withdraw } from '../../ui/composer/draft.ts'
import { Refill } from '../../ui/composer/refill.ts'
import { RewindStorage } from '../../ui/composer/storage.ts'
import { Cell } from '../../ui/core/cell.ts'
import { chipsIn, placeChips, withSessions } from '../../ui/dsh/chips.ts'

const KEY = 'dsh-retcon.rewind.s'

/** One page: a composer, and a refill on it. Pages that share `storage` are tabs or reloads. */
function page({ draft = '', storage = new Map(), unreadable = '' } = {}) {
  const state = new Cell({ draft, chips: [], ids: [], busy: false })
  const now = () => state.getSnapshot()
  const set = (part) => state.set({ ...now(), ...part })
  const files = new Map()
  const create = ({ name }) => {
    const id = crypto.randomUUID()
    files.set(id, name)
    return id
  }
  let beforeSend = () => undefined
  const refill = new Refill({
    composer: {
      subscribe: state.subscribe,
      busy: () => now().busy,
      text: () => now().draft,
      chips: () => now().chips,
      setText: (text, chips) => set({ draft: text, chips: placeChips(text, chips) }),
      attachments: () => now().ids,
      setAttachments: (ids) => set({ ids }),
      create: async (file) => create(file),
      filesOf: (ids) => ids.map((id) => new File([], files.get(id))),
      holdSends(wait) {
        beforeSend = wait
      },
      release: (id) => files.delete(id),
    },
    stored: new RewindStorage(
      {
        getItem: (key) => storage.get(key) ?? null,
        setItem: (key, value) => storage.set(key, value),
        removeItem: (key) => storage.delete(key),
      },
      's',
    ),
    fileOf: async ({ attachmentId }) => (attachmentId === unreadable ? undefined : new File([], attachmentId)),
    shelf: {
      put: (kept) => storage.set('shelf', kept),
      read: async () => storage.get('shelf') ?? [],
      clear: () => storage.delete('shelf'),
    },
    onChange() {},
    onWait() {},
  })
  refill.watch()
  return {
    set,
    files,
    storage,
    /** A rewind that is over was cancelled. */
    follow: (pending) => refill.follow(pending, () => !pending),
    sent: () => refill.follow(null, () => false),
    beforeSend: () => beforeSend(),
    hear: () => refill.hear({ key: KEY, newValue: storage.get(KEY) }),
    shows: () => [now().draft, ...now().ids.map((id) => files.get(id))],
    chips: () => now().chips.map(({ label }) => label),
    attach: (name) => set({ ids: [...now().ids, create({ name })] }),
    remove: (index) => set({ ids: now().ids.toSpliced(index, 1) }),
    reload: () => page({ draft: now().draft, storage }),
  }
}

const rewind = (text, { own = [], queued = [], queuedImages = [], sessions = [] } = {}) => ({
  id: `to ${text}`,
  seq: 1,
  text,
  sessions,
  queued,
  attachments: [...own, ...queuedImages].map((attachmentId) => ({ attachmentId, queued: !own.includes(attachmentId) })),
})

test('a draft and its images make way for the prompt, and come back', async () => {
  const tab = page({ draft: 'mine' })
  tab.attach('mine.png')
  await tab.follow(rewind('A', { own: ['a.png'] }))
  expect(tab.shows()).toEqual(['A', 'a.png'])
  await tab.follow(null)
  expect(tab.shows()).toEqual(['mine', 'mine.png'])
  expect([...tab.files.values()]).toEqual(['mine.png'])
  expect(tab.storage.size).toBe(0)
})

test('queued prompts stay after a cancel, and a redo does not double them', async () => {
  const tab = page()
  const pending = rewind('A', { own: ['a.png'], queued: ['B', 'C'], queuedImages: ['b.png'] })
  for (let round = 0; round < 2; round++) {
    await tab.follow(pending)
    expect(tab.shows()).toEqual(['A\n\nB\n\nC', 'a.png', 'b.png'])
    await tab.follow(null)
    expect(tab.shows()).toEqual(['B\n\nC', 'b.png'])
  }
})

test('a rewind that ends before its images are read still hands over its queued prompts', async () => {
  const tab = page()
  tab.follow(rewind('A', { own: ['a.png'], queued: ['B'] }))
  await tab.follow(null)
  expect(tab.shows()).toEqual(['B'])
})

test('nothing goes in while DSH is sending, since it clears the composer afterwards', async () => {
  const tab = page({ draft: '/context rewind 7' })
  tab.set({ busy: true })
  const filled = tab.follow(rewind('A'))
  await new Promise(setImmediate)
  expect(tab.shows()).toEqual(['/context rewind 7'])
  tab.set({ busy: false, draft: '' })
  await filled
  await tab.follow(null)
  expect(tab.shows()).toEqual([''])
})

test('a reload brings back the images that were left, and one that could not be read', async () => {
  const pending = rewind('A', { own: ['1.png', '2.png', '3.png'] })
  const tab = page({ unreadable: '3.png' })
  await tab.follow(pending)
  tab.remove(0)
  expect(tab.shows()).toEqual(['A', '2.png'])
  const again = tab.reload()
  await again.follow(pending)
  expect(again.shows()).toEqual(['A', '2.png', '3.png'])
})

test('a tab without a draft does not erase the draft that another tab set aside', async () => {
  const first = page({ draft: 'mine' })
  const second = page({ storage: first.storage })
  await first.follow(rewind('A'))
  await second.follow(rewind('A'))
  const later = first.reload()
  await later.follow(null)
  expect(later.shows()).toEqual(['mine'])
})

test('a prompt with CRLF line ends is found again', async () => {
  const tab = page()
  await tab.follow(rewind('one\r\ntwo'))
  tab.set({ draft: 'one\ntwo\nmore' })
  await tab.follow(null)
  expect(tab.shows()).toEqual(['more'])
})

test('a cancel brings back a queued prompt that made way for the command, and a send does not', async () => {
  for (const [end, rest] of [
    [(tab) => tab.follow(null), ['B', 'b.txt']],
    [(tab) => tab.sent(), ['']],
  ]) {
    const tab = page()
    await tab.follow(rewind('A', { queued: ['B'], queuedImages: ['b.txt'] }))
    tab.set({ draft: '', ids: [] })
    await end(tab)
    expect(tab.shows()).toEqual(rest)
  }
})

test('every tab ends with all that any of them set aside or typed, though the first has cleared the storage', async () => {
  const first = page({ draft: 'look at this' })
  const [stale, third] = ['look', 'mine'].map((draft) => page({ draft, storage: first.storage }))
  const tabs = [first, stale, third]
  for (const tab of tabs) await tab.follow(rewind('A'))
  first.set({ draft: 'A again' })
  for (const tab of tabs) tab.hear()
  for (const tab of tabs) await tab.follow(null)
  for (const tab of tabs) expect(tab.shows()).toEqual(['look at this\n\nmine\n\nA again'])
})

test('of two tabs that set a draft aside at once, the one that was overwritten adds its own again', async () => {
  const first = page({ draft: 'one' })
  const second = page({ draft: 'two' })
  for (const tab of [first, second]) await tab.follow(rewind('A'))
  first.storage.set(KEY, second.storage.get(KEY))
  first.hear()
  const later = first.reload()
  await later.follow(null)
  expect(later.shows()).toEqual(['two\n\none'])
})

test('a draft keeps the chips that it had, over a reload too, and gains none', async () => {
  const tab = page()
  tab.set({ draft: 'see @a.txt and @b.txt', chips: chipsIn('@a.txt') })
  await tab.follow(rewind('A'))
  const later = tab.reload()
  await later.follow(null)
  expect([later.shows(), later.chips()]).toEqual([['see @a.txt and @b.txt'], ['a.txt']])
})

test('the draft that the first release set aside comes back', async () => {
  const old = { id: 'to A', text: 'A', images: [], aside: 'mine', asideImages: [] }
  const tab = page({ draft: 'A', storage: new Map([[KEY, JSON.stringify(old)]]) })
  await tab.follow(rewind('A', { own: ['a.png'] }))
  expect(tab.shows()).toEqual(['A', 'a.png'])
  await tab.follow(null)
  expect(tab.shows()).toEqual(['mine'])
})

const link = (label, id) => `@[${label}](dsh-session:${Buffer.from(JSON.stringify(id)).toString('base64url')})`

test.each([
  [
    '@Plan, @Plan b and @Planet',
    { 1: 'Plan', 2: 'Plan b' },
    `${link('Plan', '1')}, ${link('Plan b', '2')} and @Planet`,
  ],
  ['@x @x @x', { 1: 'x', 2: 'x' }, [link('x', '1'), link('x', '2'), link('x', '1')].join(' ')],
  ['看@计划 [旧]吧', { '会话?>': '计划 [旧]' }, `看${link('计划 [旧\\]', '会话?>')}吧`],
  ['@Plan', {}, '@Plan'],
])('%j with the sessions %j is sent as %j', (text, labels, sent) => {
  const sessions = Object.entries(labels).map(([sessionId, label]) => ({ sessionId, label }))
  expect(withSessions(text, sessions)).toBe(sent)
})

test.each([
  ['read @src/a.ts, @"my notes.md" and @docs/.', ['file a.ts', 'file my notes.md', 'folder docs/']],
  ['@"my docs/ next', ['folder my docs/']],
  ['看 @说明.md，再说', ['file 说明.md']],
  [`as in ${link('Plan \\] b', '1')}!`, ['session Plan ] b']],
  ['me@example.org @ home', []],
])('the chips of %j are %j', (text, chips) => {
  expect(placeChips(text, chipsIn(text)).map(({ appearance, label }) => `${appearance} ${label}`)).toEqual(chips)
})

test.each([
  ['A', 'A', ''],
  ['A and more', 'A', 'A and more'],
  ['@a ', '@a', ''],
  ['before\nA\n\n  after', 'A', 'before\n\n  after'],
  ['Apple', 'A', 'Apple'],
  ['plan A', 'A', 'plan A'],
  ['  mine ', '', '  mine '],
])('%j without %j is %j', (draft, text, rest) => {
  expect(withdraw(draft, text)).toBe(rest)
})

test('a draft gets its attachments back after a reload, also when the rewind ended meanwhile', async () => {
  const tab = page({ draft: 'mine' })
  tab.attach('mine.png')
  await tab.follow(rewind('A'))
  const [reloaded, later] = [tab.reload(), page({ draft: 'A', storage: new Map(tab.storage) })]
  await reloaded.follow(rewind('A'))
  expect(reloaded.shows()).toEqual(['A'])
  for (const one of [reloaded, later]) {
    await one.follow(null)
    expect([one.shows(), one.storage.size]).toEqual([['mine', 'mine.png'], 0])
  }
})

test('after a reload a send waits for the attachments, and is called off if the rewind has ended', async () => {
  const [tab, pending] = [page(), rewind('A', { own: ['a.png'] })]
  await tab.follow(pending)
  expect(tab.beforeSend()).toBeUndefined()
  for (const now of [pending, null]) {
    const reloaded = tab.reload()
    const sent = reloaded.beforeSend().then((goesOn) => goesOn && reloaded.shows())
    await reloaded.follow(now)
    expect(await sent).toEqual(now ? ['A', 'a.png'] : false)
    expect(reloaded.beforeSend()).toBeUndefined()
  }
})
