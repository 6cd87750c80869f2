import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { erase, holding, statusOf } from '../host/erase.ts'
import { attachedIn } from '../host/steps.ts'
import { openTab } from '../rig/browser.ts'
import { png, until, useDsh } from '../rig/index.ts'
import { violations } from './axe.ts'
import { button, shows } from './chat.ts'
import { expectAttached, expectDraft, pasteImage, rewind } from './composer.ts'

const dsh = useDsh({ fixtures: [join(import.meta.dirname, '..', 'host', 'erase.fixture.ts')] })
const stored = ({ page }) => page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]))

test('a text is found, erased with one click, and gone from every open page and its drafts', async () => {
  const KEY = 'BEGIN-KEY\n4f9a8b7c'
  const [session, spared] = [await dsh.session(), await dsh.session()]
  await session.say(`Use ${KEY}`, 'Noted 4f9a')
  await spared.chat(KEY)
  await spared.rpc('session.rename', { title: 'Spared' })
  const tab = await openTab(session)
  await tab.composer.fill('hunter2 is mine')
  await tab.page.getByRole('button', { name: 'More actions' }).first().click()
  await tab.page.getByRole('menuitem', { name: /^Erase for good/ }).click()
  const dialog = tab.page.getByRole('dialog', { name: 'Erase for good' })
  await dialog.getByRole('textbox').fill(KEY)
  expect(await button(dialog, 'Erase for good').getAttribute('aria-disabled')).toBe('true')
  await tab.page.keyboard.press('Enter')
  await dialog.getByText(/Sessions: 2\./).waitFor()
  await dialog.getByText('Spared').click()
  await dialog.getByText(/Sessions: 1\./).waitFor()
  await dialog.getByText(/rotate it/).waitFor()
  expect(await violations(tab.page, '.retcon-dialog')).toEqual([])
  await tab.screenshot('erase')
  await dsh.http('/fault', { body: { waitAt: 'commit' } })
  await button(dialog, 'Erase for good').click()
  await dialog.getByText('Erasing 0 / 1').waitFor()
  await dsh.http('/fault', { body: { release: true } })

  const outcome = tab.page.getByRole('dialog', { name: 'Erased' })
  await outcome.getByText(/Sessions: 1\./).waitFor()
  expect(await violations(tab.page, '.retcon-dialog')).toEqual([])
  await tab.screenshot('erased')
  await button(outcome, 'Done').click()
  await shows(tab, `Use ${'X'.repeat(KEY.length)}`, 'Noted 4f9a')
  expect(holding(dsh.home, '4f9a8b7c').every((path) => path.includes(spared.id))).toBe(true)
  expect(await spared.next()).toContain(`user: ${KEY}`)

  // This page did not start the second erasure.
  await session.say('pass hunter2', 'ok')
  await tab.page.evaluate(() => sessionStorage.setItem('dsh-retcon:draft', 'an unsaved hunter2'))
  expect(await stored(tab)).toContain('hunter2 is mine')
  const reloaded = tab.page.waitForEvent('load')
  await erase(dsh, 'hunter2')
  await reloaded
  await until('the draft', async () => (await tab.composer.innerText()) === 'XXXXXXX is mine')
  await tab.page.getByText('pass XXXXXXX').first().waitFor()
  expect(await stored(tab)).toContain('an unsaved XXXXXXX')
  expect((await stored(tab)) + (await tab.page.content())).not.toContain('hunter2')
  expect((await tab.submit('ok')).whole).not.toContain('hunter2')

  // A draft's attachments are set aside for a rewind, and others wait beside the rewound prompt's own.
  const attach = (name, text) =>
    tab.page
      .locator('input[type=file]')
      .first()
      .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) })
  await session.say({ text: 'Z swordfish', images: [png()] }, 'z')
  await attach('swordfish.txt', '\ufeff{ "id": "swordfish" }')
  await expectAttached(tab, ['swordfish.txt'])
  await rewind(tab, -1)
  await expectAttached(tab, ['image-1.png'])
  await pasteImage(tab, 'my swordfish.png', png('ff0000'))
  await attach('plain.txt', 'harmless')
  await expectAttached(tab, ['image-1.png', 'my swordfish.png', 'plain.txt'])
  await Promise.all([tab.page.waitForEvent('load'), erase(dsh, 'swordfish')])
  await expectDraft(tab, 'Z XXXXXXXXX')
  await expectAttached(tab, ['image-1.png', 'my XXXXXXXXX.png', 'plain.txt'])
  await tab.screenshot('erased-attachments')
  const sent = await tab.submit('ok')
  expect([sent.messages.flatMap(({ images }) => images).length, readFileSync(attachedIn(sent), 'utf8')]).toEqual([
    2,
    'harmless',
  ])
  await expectAttached(tab, ['XXXXXXXXX.txt'])
  expect(holding(dsh.home, '"XXXXXXXXX" }').map((path) => readFileSync(join(dsh.home, path), 'utf8'))).toContain(
    '\ufeff{ "id": "XXXXXXXXX" }',
  )

  const folder = join(dsh.home, 'retcon', 'unfinished-erasures')
  writeFileSync(join(folder, '1.json'), JSON.stringify({ left: [{ sessionId: spared.id, cause: 'held' }] }))
  await tab.reload()
  const warning = tab.page.getByRole('dialog', { name: 'The erasure is unfinished' })
  await warning.getByText('Spared').waitFor()
  await tab.screenshot('unfinished')
  await button(warning, 'Stop reminding me').click()
  await warning.waitFor({ state: 'hidden' })
  expect((await statusOf(dsh)).unfinished).toEqual([])
})
