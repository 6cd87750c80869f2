import { expect, test } from 'vitest'
import { openTab } from '../rig/browser.ts'
import { png, transcript, useDsh } from '../rig/index.ts'
import { banner, button, expectDraft, expectImages, rewind, type } from './composer.ts'

const dsh = useDsh()
const [red, blue] = [png('ff0000'), png('0000ff')]
const chat = async (...prompts: string[]) => (await dsh.session()).chat(...prompts)

test('an unsent draft makes way for the prompt, and comes back after the send', async () => {
  const tab = await openTab(await chat('A', 'B', 'C'))
  await tab.composer.fill('my draft')
  await rewind(tab, 1)
  await expectDraft(tab, 'B')
  expect(await banner(tab).innerText()).toBe(
    'Rewound 2 turns (4 messages). Your draft comes back when you send or cancel.',
  )
  await tab.page.keyboard.type(' again')
  expect(transcript(await tab.submit('b2'))).toEqual(['user: A', 'assistant: a', 'user: B again'])
  await expectDraft(tab, 'my draft')
  expect(await banner(tab).count()).toBe(0)
})

test('cancel, left of Send, takes text and images out and puts rows and the earlier draft back', async () => {
  const s = await chat('A')
  await s.say({ text: 'B', images: [red] }, 'b')
  const tab = await openTab(s)
  await tab.composer.fill('my draft')
  await tab.composer.evaluate(
    (field, bytes) => {
      const clipboardData = new DataTransfer()
      clipboardData.items.add(new File([new Uint8Array(bytes)], 'mine.png', { type: 'image/png' }))
      field.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }))
    },
    [...blue],
  )
  await expectImages(tab, ['mine.png'])
  await rewind(tab, 1)
  await expectImages(tab, ['image-1.png'])

  const [cancel, send] = [button(tab, 'Cancel rewind'), button(tab, 'Send message')]
  expect((await cancel.boundingBox()).x).toBeLessThan((await send.boundingBox()).x)
  await cancel.press('Enter')
  await expectDraft(tab, 'my draft')
  await expectImages(tab, ['mine.png'])
  await expect.poll(() => tab.rows('assistant-step').allInnerTexts()).toEqual(['a', 'b'])
  expect(await tab.composer.evaluate((field) => field === document.activeElement)).toBe(true)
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
  await expectDraft(tab, 'in flight\n\nlater')
})

test.each(['look', ''])('of two images with the text %j, the one that is left is sent', async (text) => {
  const s = await dsh.session()
  const original = await s.say({ text, images: [red, blue] }, 'a')
  const tab = await openTab(s)
  await tab.composer.fill('my draft')
  await rewind(tab, 0)
  await expectImages(tab, ['image-1.png', 'image-2.png'])
  await button(tab, 'Remove image image-1.png').press('Enter')
  const request = await tab.submit()
  const images = ({ messages }) => messages.flatMap((message) => message.images)
  expect(images(request)).toEqual([images(original)[1]])
  expect(transcript(request)).toHaveLength(1)
  await expectDraft(tab, 'my draft')
  await expectImages(tab, [])
})

test('A streams and B is queued: after a rewind to A both are in the composer, and a send makes one request', async () => {
  const s = await dsh.session()
  await s.stall('A', 'halfDONE')
  await s.send({ text: 'B', images: [red] })
  const tab = await openTab(s)
  await rewind(tab, 0)
  await expectDraft(tab, 'A\n\nB')
  await expectImages(tab, ['image-1.png'])
  expect(transcript(await tab.submit())).toEqual(['user: A\n\nB [image]'])
  expect(dsh.model.requests).toHaveLength(2)
  await expectDraft(tab, '')
})

test('a queued prompt stays in the composer through a second rewind and a cancel', async () => {
  const s = await chat('A')
  await s.stall('B', 'halfDONE')
  await s.send('C')
  const tab = await openTab(s)
  await tab.composer.fill('my draft')
  await rewind(tab, 1)
  await expectDraft(tab, 'B\n\nC')
  await rewind(tab, 0)
  await expectDraft(tab, 'A\n\nC')
  await button(tab, 'Cancel rewind').click()
  await expectDraft(tab, 'my draft\n\nC')
  expect(await banner(tab).count()).toBe(0)
  expect(dsh.model.requests).toHaveLength(2)
})

test('after a restart the rewind is still pending, the images are back, and the text is there once', async () => {
  const s = await chat('A')
  await s.say({ text: 'B', images: [red, blue] }, 'b')
  const tab = await openTab(s)
  await tab.composer.fill('my draft')
  await rewind(tab, 1)
  await expectDraft(tab, 'B')
  await tab.page.keyboard.type(' reworded')
  await dsh.restart()
  await tab.reload()
  await expectImages(tab, ['image-1.png', 'image-2.png'])
  await expectDraft(tab, 'B reworded')

  await button(tab, 'Remove image image-2.png').press('Enter')
  await tab.reload()
  await expectImages(tab, ['image-1.png'])
  expect(transcript(await tab.submit())).toEqual(['user: A', 'assistant: a', 'user: B reworded [image]'])
  await expectDraft(tab, 'my draft')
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
  const tab = await openTab(s)
  await type(tab, `/context rewind ${await s.seq('B')}`)
  await expectDraft(tab, 'B')
  await expectImages(tab, ['image-1.png'])
  await s.do('/undo')
  await expectDraft(tab, '')
  await expectImages(tab, [])
  await s.do('/redo')
  await expectImages(tab, ['image-1.png'])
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
  await expectImages(tab, ['image-1.png'])
  await open('Untouched')
  await expectDraft(tab, '')
  await open('Rewound')
  await expectDraft(tab, 'B')
  await expectImages(tab, ['image-1.png'])
  await open('Untouched')
  await expectDraft(tab, '')
  await s.do('/cancel')
  await open('Rewound')
  await expectDraft(tab, 'my draft')
  await expectImages(tab, [])
})
