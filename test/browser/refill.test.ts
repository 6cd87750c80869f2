import { glob, rm } from 'node:fs/promises'
import { expect, test } from 'vitest'
import { openTab, shareTab } from '../rig/browser.ts'
import { png, transcript, useDsh } from '../rig/index.ts'
import { agree } from './chat.ts'
import { banner, button, chips, expectAttached, expectDraft, pasteImage, rewind, secondTab, type } from './composer.ts'

const dsh = useDsh({ files: { 'one.txt': 'first file\n' } })
const [red, blue] = [png('ff0000'), png('0000ff')]
const files = { 'notes.txt': '笔记\r\n' }
const chat = async (...prompts: string[]) => (await dsh.session()).chat(...prompts)

test('an unsent draft makes way for the prompt, and comes back after the send', async () => {
  const tab = await shareTab(await chat('A', 'B', 'C'))
  await tab.composer.fill('my draft')
  await rewind(tab, 1)
  await expectDraft(tab, 'B')
  expect(await banner(tab).getByRole('status').innerText()).toBe(
    'Rewound 2 turns. Your draft comes back when you send or cancel.',
  )
  await tab.page.keyboard.type(' again')
  expect(transcript(await tab.submit('b2'))).toEqual(['user: A', 'assistant: a', 'user: B again'])
  await expectDraft(tab, 'my draft')
  expect(await banner(tab).count()).toBe(0)
})

test('cancel, left of Send, takes text and images out and puts rows and the earlier draft back', async () => {
  const s = await chat('A')
  await s.say({ text: 'B', images: [red] }, 'b')
  const tab = await shareTab(s)
  await tab.composer.fill('my draft')
  await pasteImage(tab, 'mine.png', blue)
  await expectAttached(tab, ['mine.png'])
  await rewind(tab, 1)
  await expectAttached(tab, ['image-1.png'])

  const [cancel, send] = [button(tab, 'Cancel rewind'), button(tab, 'Send message')]
  expect((await cancel.boundingBox()).x).toBeLessThan((await send.boundingBox()).x)
  await cancel.press('Enter')
  await expectDraft(tab, 'my draft')
  await expectAttached(tab, ['mine.png'])
  await expect.poll(() => tab.rows('assistant-step').allInnerTexts()).toEqual(['a', 'b'])
  await expect.poll(() => tab.composer.evaluate((field) => field === document.activeElement)).toBe(true)
  expect(transcript(await tab.submit()).slice(2)).toEqual(['user: B [image]', 'assistant: b', 'user: my draft [image]'])
})

test('words typed while the rewind is in flight, and after it, outlive a cancel', async () => {
  const tab = await openTab(await chat('A', 'B'))
  const typed = Promise.withResolvers<void>()
  await tab.page.route('**/api/retcon/mark*', (route) => typed.promise.then(() => route.continue()))
  await rewind(tab, 1)
  await tab.composer.pressSequentially('in flight')
  typed.resolve()
  await expectDraft(tab, 'B')
  await tab.page.keyboard.type(' later')
  await button(tab, 'Cancel rewind').click()
  await expectDraft(tab, 'in flight\n\nB later')
})

test.each(['look', ''])('of two images with the text %j, the one that is left is sent', async (text) => {
  const s = await dsh.session()
  const original = await s.say({ text, images: [red, blue] }, 'a')
  const tab = await shareTab(s)
  await tab.composer.fill('my draft')
  await rewind(tab, 0)
  await expectAttached(tab, ['image-1.png', 'image-2.png'])
  await button(tab, 'Remove image image-1.png').press('Enter')
  const request = await tab.submit()
  const images = ({ messages }) => messages.flatMap((message) => message.images)
  expect(images(request)).toEqual([images(original)[1]])
  expect(transcript(request)).toHaveLength(1)
  await expectDraft(tab, 'my draft')
  await expectAttached(tab, [])
})

test('A streams and B is queued: after a rewind to A both are in the composer, and a send makes one request', async () => {
  const s = await dsh.session()
  await s.stall('A', 'halfDONE')
  await s.send({ text: 'B', images: [red] })
  const tab = await shareTab(s)
  await rewind(tab, 0)
  await agree(tab, 'Rewind')
  await expectDraft(tab, 'A\n\nB')
  await expectAttached(tab, ['image-1.png'])
  expect(transcript(await tab.submit())).toEqual(['user: A\n\nB [image]'])
  expect(dsh.model.requests).toHaveLength(2)
  await expectDraft(tab, '')
})

test('a queued prompt stays in the composer through a second rewind and a cancel', async () => {
  const s = await chat('A')
  await s.stall('B', 'halfDONE')
  await s.send('C')
  const tab = await shareTab(s)
  await tab.composer.fill('my draft')
  await rewind(tab, 1)
  await agree(tab, 'Rewind')
  await expectDraft(tab, 'B\n\nC')
  await rewind(tab, 0)
  await expectDraft(tab, 'A\n\nC')
  await button(tab, 'Cancel rewind').click()
  await expectDraft(tab, 'my draft\n\nC')
  expect(await banner(tab).count()).toBe(0)
  expect(dsh.model.requests).toHaveLength(2)
})

test('a rewind from elsewhere refills each tab with the prompt as edited, and a send in one empties the other', async () => {
  const s = await chat('A', 'B')
  const first = await openTab(s)
  await first.composer.fill('my draft')
  await s.do('/edit', { seq: await s.seq('B'), text: 'B edited' })
  await s.do('/mark', { seq: await s.seq('B') })
  await expectDraft(first, 'B edited')
  const second = await openTab(s)
  await expectDraft(second, 'B edited')
  expect(transcript(await second.submit()).at(-1)).toBe('user: B edited')
  await expectDraft(first, 'my draft')
  await expectDraft(second, '')
})

test('/context rewind refills the composer as the button does, and undo and redo take it out and put it back', async () => {
  const s = await chat('A')
  await s.say({ text: 'B', images: [red] }, 'b')
  const tab = await shareTab(s)
  await type(tab, `/context rewind ${await s.seq('B')}`)
  await expectDraft(tab, 'B')
  await expectAttached(tab, ['image-1.png'])
  await s.do('/undo')
  await expectDraft(tab, '')
  await expectAttached(tab, [])
  await s.do('/redo')
  await expectAttached(tab, ['image-1.png'])
  expect(transcript(await tab.submit())).toEqual(['user: A', 'assistant: a', 'user: B [image]'])
})

test('each session keeps its own rewind and draft while another is on screen', async () => {
  const [s, other] = [await chat('A'), await chat('X')]
  await s.say({ text: 'B', images: [red] }, 'b')
  await s.rpc('session.rename', { title: 'Rewound' })
  await other.rpc('session.rename', { title: 'Untouched' })
  const tab = await openTab(s)
  const open = (title: string) => tab.page.getByRole('treeitem').getByText(title, { exact: true }).click()
  await tab.composer.fill('my draft')
  await rewind(tab, 1)
  await expectAttached(tab, ['image-1.png'])
  await open('Untouched')
  await expectDraft(tab, '')
  await open('Rewound')
  await expectDraft(tab, 'B')
  await expectAttached(tab, ['image-1.png'])
  await open('Untouched')
  await expectDraft(tab, '')
  await s.do('/cancel')
  await open('Rewound')
  await expectDraft(tab, 'my draft')
  await expectAttached(tab, [])
})

test('a draft with a mention and an image, and words added to the prompt, outlive a cancel in two tabs', async () => {
  const tab = await openTab(await chat('A', 'B'))
  await tab.composer.pressSequentially('see')
  const other = await secondTab(tab)
  await expectDraft(other, 'see')
  await tab.page.bringToFront()
  await tab.page.keyboard.type(' @one')
  await tab.page.getByRole('option', { name: /one\.txt/ }).click()
  await tab.page.keyboard.type('now')
  await pasteImage(tab, 'mine.png', blue)
  await expectAttached(tab, ['mine.png'])
  await rewind(tab, 1)
  for (const one of [tab, other]) await expectDraft(one, 'B')
  await tab.page.keyboard.type(' and more')
  await button(tab, 'Cancel rewind').click()

  // DSH stores the draft of whichever tab wrote last, so both must hold all of it.
  for (const one of [tab, other]) {
    await expectDraft(one, 'see @one.txt now\n\nB and more')
    expect(await chips(one).count()).toBe(1)
  }
  await expectAttached(tab, ['mine.png'])
  expect(transcript(await tab.submit()).at(-1)).toMatch(/^user: (?=.*\[image\]).*see @one.txt now\n\nB and more/s)
})

test('a prompt that ends in a path or a mention opens no picker, so Enter sends it', async () => {
  const s = await chat('A', 'try /', 'read @one.txt, then @one.txt')
  const tab = await shareTab(s)
  await rewind(tab, 2)
  await expectDraft(tab, 'read @one.txt, then @one.txt ')
  expect(await chips(tab).count()).toBe(2)
  expect(transcript(await tab.submit()).at(-1)).toBe('user: read @one.txt, then @one.txt')
  await rewind(tab, 1)
  await expectDraft(tab, 'try / ')
  expect(transcript(await tab.submit()).at(-1)).toBe('user: try /')
  await tab.composer.pressSequentially('try /')
  await tab.page.getByRole('listbox').waitFor()
})

test.each(['button', 'command'])('a queued prompt is back with what it carried after a cancel by %s', async (way) => {
  const s = await chat('A')
  await s.stall('B', 'halfDONE')
  await s.send({ text: 'C', images: [red], files })
  const tab = await shareTab(s)
  await s.do('/mark', { seq: await s.seq('B') })
  await expectDraft(tab, 'B\n\nC')
  await expectAttached(tab, ['image-1.png', ...Object.keys(files)])
  if (way === 'button') await button(tab, 'Cancel rewind').dblclick()
  else {
    // DSH runs no command while the composer holds attachments.
    for (const remove of (await tab.page.getByRole('button', { name: /^Remove (image|file) / }).all()).reverse())
      await remove.press('Enter')
    await type(tab, '/context cancel')
  }
  await expectDraft(tab, 'C')
  await expectAttached(tab, ['image-1.png', ...Object.keys(files)])
  expect(transcript(await tab.submit()).slice(-3)).toEqual([
    'user: B',
    'assistant: half',
    'user: [file notes.txt] C [image]',
  ])
})

test('a prompt with a file, an image, an @file and an @session, sent again at once, makes the same request', async () => {
  const other = await chat('the other chat')
  const s = await chat('A')
  const text = `Compare @one.txt with ${other.mention('my plan')}`
  const original = await s.say({ text, images: [red], files: { ...files, 'empty.txt': '' } }, 'b')
  expect(original.raw).toContain('the other chat')
  const tab = await shareTab(s)
  await rewind(tab, 1)
  await expectDraft(tab, 'Compare @one.txt with @my plan')
  expect(await chips(tab).count()).toBe(2)
  const request = await tab.submit()
  const sent = (one) => [transcript(one, { context: true }), one.messages.flatMap(({ images }) => images)]
  expect(sent(request)).toEqual(sent(original))
})

test('a file that DSH no longer holds is named, and the rest of the prompt comes back', async () => {
  const s = await dsh.session()
  await s.say({ text: 'A', files: { 'lost.txt': 'soon gone' } }, 'a')
  for await (const path of glob(`${dsh.home}/attachments/**/lost.txt`)) await rm(path)
  const tab = await shareTab(s)
  await rewind(tab, 0)
  await expectDraft(tab, 'A')
  await tab.page.getByRole('alert').getByText('lost.txt is missing from the composer.').waitFor()
})

// Last, since the page that the tests share does not outlive a restart.
test('after a restart the rewind is still pending, the images are back, and the text is there once', async () => {
  const s = await chat('A')
  await s.say({ text: 'B', images: [red, blue] }, 'b')
  const tab = await openTab(s)
  await tab.composer.fill('my draft')
  await rewind(tab, 1)
  await expectDraft(tab, 'B')
  await tab.page.keyboard.type(' reworded')
  // An open page would load all of DSH's modules again, and log their errors.
  await tab.page.goto('about:blank')
  await dsh.restart()
  await tab.reload()
  await expectAttached(tab, ['image-1.png', 'image-2.png'])
  await expectDraft(tab, 'B reworded')

  await button(tab, 'Remove image image-2.png').press('Enter')
  await tab.reload()
  await expectAttached(tab, ['image-1.png'])
  expect(transcript(await tab.submit())).toEqual(['user: A', 'assistant: a', 'user: B reworded [image]'])
  await expectDraft(tab, 'my draft')
})

test('after a reload, Enter waits for a large attachment, and the draft then comes back with its own', async () => {
  const s = await chat('A')
  await s.say({ text: 'B', files: { 'large.txt': 'x'.repeat(3_000_000) } }, 'b')
  const tab = await openTab(s)
  await tab.composer.fill('my draft')
  await pasteImage(tab, 'mine.png', blue)
  await expectAttached(tab, ['mine.png'])
  await rewind(tab, 1)
  await expectAttached(tab, ['large.txt'])

  const pressed = Promise.withResolvers<void>()
  await tab.page.route('**/api/retcon/attachment*', (route) => pressed.promise.then(() => route.continue()))
  await tab.reload()
  await expectDraft(tab, 'B')
  const request = await s.turn(async () => {
    await tab.composer.press('Enter')
    await tab.composer.press('Enter')
    await tab.page.getByText('This is sent as soon as its attachments are back.').waitFor()
    pressed.resolve()
  })
  expect(transcript(request)).toEqual(['user: A', 'assistant: a', 'user: [file large.txt] B'])
  await expectDraft(tab, 'my draft')
  await expectAttached(tab, ['mine.png'])
})
