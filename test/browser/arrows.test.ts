import { test } from 'vitest'
import { shareTab } from '../rig/browser.ts'
import { useDsh } from '../rig/index.ts'
import { shows } from './chat.ts'

const dsh = useDsh()

test('the arrow keys page through the versions of a reply that was clicked, and not from the composer', async () => {
  const session = await (await dsh.session()).chat('A')
  for (const text of ['a2', 'a3']) await session.turn(() => session.do('/regenerate'), text)
  const tab = await shareTab(session)
  await shows(tab, 'A', 'a3')
  await tab.composer.press('ArrowLeft')
  await tab.rows('assistant-step').getByText('a3').click()
  for (const [key, text] of [
    ['ArrowLeft', 'a2'],
    ['ArrowLeft', 'a'],
    ['ArrowRight', 'a2'],
  ]) {
    await tab.page.keyboard.press(key)
    await shows(tab, 'A', text)
  }
})
