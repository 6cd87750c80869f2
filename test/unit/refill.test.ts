import { describe, expect, test } from 'vitest'
import { Cell } from '../../ui/cell.ts'
import { withdraw } from '../../ui/composer/draft.ts'
import { Refill } from '../../ui/composer/refill.ts'
import { composerOf } from '../../ui/dsh/composer.ts'

const SHAPES = {
  '0.1.0': {
    ids: 'imageIds',
    add: 'addImages',
    remove: 'removeImage',
    service: (create, release) => ({ createDraftImages: create, releaseDraftImage: release }),
  },
  newer: {
    ids: 'attachmentIds',
    add: 'addAttachments',
    remove: 'removeAttachment',
    service: (create, release) => ({
      createDrafts: (sessionId, files) => (sessionId === 's' ? create(files) : []),
      releaseDraftAttachment: release,
    }),
  },
}

/** One page: a composer of the given shape, and a refill on it. Pages that share `storage` are tabs or reloads. */
function page(shape, { draft = '', storage = { filled: null }, unreadable = '' } = {}) {
  const state = new Cell({ draft, phase: 'plain', [shape.ids]: [] })
  const set = (part) => state.set({ ...state.getSnapshot(), ...part })
  const ids = () => state.getSnapshot()[shape.ids]
  const files = new Map()
  const create = (added) =>
    added.map((file) => {
      const id = crypto.randomUUID()
      files.set(id, file.name)
      return { id }
    })
  const input = {
    state,
    setDraft: (text) => set({ draft: text }),
    [shape.add]: (added) => set({ [shape.ids]: [...ids(), ...added] }),
    [shape.remove]: (id) => set({ [shape.ids]: ids().filter((other) => other !== id) }),
  }
  const services = {
    sessions: { scope: (id) => id },
    conversation: { input: { for: () => input }, ...shape.service(create, (id) => files.delete(id)) },
  }
  const refill = new Refill({
    composer: composerOf({ get: (name) => services[name] }, 's'),
    load: () => structuredClone(storage.filled),
    save: (filled) => Object.assign(storage, { filled }),
    fileOf: async ({ attachmentId }) => (attachmentId === unreadable ? undefined : new File([], attachmentId)),
    onChange() {},
  })
  refill.watch()
  const text = () => state.getSnapshot().draft
  return {
    set,
    files,
    storage,
    follow: (pending) => refill.follow(pending),
    shows: () => [text(), ...ids().map((id) => files.get(id))],
    attach: (name) => input[shape.add]([create([{ name }])[0].id]),
    remove: (index) => input[shape.remove](ids()[index]),
    reload: () => page(shape, { draft: text(), storage }),
  }
}

const images = (names) => names.map((attachmentId, index) => ({ index, attachmentId, mediaType: 'image/png' }))

const rewind = (text, { own = [], queued = [], queuedImages = [] } = {}) => ({
  id: `to ${text}`,
  text,
  images: images(own),
  queued,
  queuedImages: images(queuedImages),
})

describe.each(Object.entries(SHAPES))('the composer of a %s host', (_, shape) => {
  test('a draft and its images make way for the prompt, and come back', async () => {
    const tab = page(shape, { draft: 'mine' })
    tab.attach('mine.png')
    await tab.follow(rewind('A', { own: ['a.png'] }))
    expect(tab.shows()).toEqual(['A', 'a.png'])
    await tab.follow(null)
    expect(tab.shows()).toEqual(['mine', 'mine.png'])
    expect([...tab.files.values()]).toEqual(['mine.png'])
    expect(tab.storage.filled).toBeNull()
  })

  test('queued prompts stay after a cancel, and a redo does not double them', async () => {
    const tab = page(shape)
    const pending = rewind('A', { own: ['a.png'], queued: ['B', 'C'], queuedImages: ['b.png'] })
    for (let round = 0; round < 2; round++) {
      await tab.follow(pending)
      expect(tab.shows()).toEqual(['A\n\nB\n\nC', 'a.png', 'b.png'])
      await tab.follow(null)
      expect(tab.shows()).toEqual(['B\n\nC', 'b.png'])
    }
  })

  test('a rewind that ends before its images are read still hands over its queued prompts', async () => {
    const tab = page(shape)
    tab.follow(rewind('A', { own: ['a.png'], queued: ['B'] }))
    await tab.follow(null)
    expect(tab.shows()).toEqual(['B'])
  })

  test('nothing goes in while DSH is sending, since it clears the composer afterwards', async () => {
    const tab = page(shape, { draft: '/context rewind 7' })
    tab.set({ phase: 'submitting' })
    const filled = tab.follow(rewind('A'))
    await new Promise(setImmediate)
    expect(tab.shows()).toEqual(['/context rewind 7'])
    tab.set({ phase: 'plain', draft: '' })
    await filled
    await tab.follow(null)
    expect(tab.shows()).toEqual([''])
  })

  test('a reload brings back the images that were left, and one that could not be read', async () => {
    const pending = rewind('A', { own: ['1.png', '2.png', '3.png'] })
    const tab = page(shape, { unreadable: '3.png' })
    await tab.follow(pending)
    tab.remove(0)
    expect(tab.shows()).toEqual(['A', '2.png'])
    const again = tab.reload()
    await again.follow(pending)
    expect(again.shows()).toEqual(['A', '2.png', '3.png'])
  })

  test('a tab without a draft does not erase the draft that another tab set aside', async () => {
    const first = page(shape, { draft: 'mine' })
    const second = page(shape, { storage: first.storage })
    await first.follow(rewind('A'))
    await second.follow(rewind('A'))
    const later = first.reload()
    await later.follow(null)
    expect(later.shows()).toEqual(['mine'])
  })

  test('a prompt with CRLF line ends is found again', async () => {
    const tab = page(shape)
    await tab.follow(rewind('one\r\ntwo'))
    tab.set({ draft: 'one\ntwo\nmore' })
    await tab.follow(null)
    expect(tab.shows()).toEqual(['more'])
  })
})

test('a reference in a draft is set aside in the form that DSH can still resolve', async () => {
  const tab = page(SHAPES['0.1.0'])
  tab.set({ draft: 'see @Plan now', occurrences: [{ offset: 4, length: 5, clipboardText: '@[Plan](dsh-session:1)' }] })
  await tab.follow(rewind('A'))
  expect(tab.storage.filled.aside).toBe('see @[Plan](dsh-session:1) now')
})

test.each([
  ['A', 'A', ''],
  ['A and more', 'A', 'and more'],
  ['before\nA\n\n  after', 'A', 'before\n\n  after'],
  ['Apple', 'A', 'Apple'],
  ['plan A', 'A', 'plan A'],
  ['  mine ', '', '  mine '],
])('%j without %j is %j', (draft, text, rest) => {
  expect(withdraw(draft, text)).toBe(rest)
})
