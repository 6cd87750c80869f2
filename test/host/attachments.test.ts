/** Files in prompts, and DSH's limit on images. */
import { describe, expect, test } from 'vitest'
import { png, transcript, useDsh } from '../rig/index.ts'
import { compact, edit, on, succeed } from './steps.ts'

const dsh = useDsh({ settings: { 'llm-deepseek': { maxImagesPerRequest: 3, imageOffloadCountQuantum: 1 } } })

const COLOURS = { red: 'ff0000', green: '00ff00', blue: '0000ff', black: '000000', white: 'ffffff' }
const show = (text, ...names) => ({ text, images: names.map((name) => png(COLOURS[name])) })
const sent = ({ messages }) =>
  messages
    .flatMap(({ images }) => images)
    .map((image) => Object.keys(COLOURS).find((name) => png(COLOURS[name]).toString('base64') === image))

test('a file stays with its prompt through an edit, goes with a retraction, and returns with undo', async () => {
  const session = await dsh.session()
  await session.say({ text: 'A', files: { 'salaries.txt': '1' } }, 'a')
  await edit(session, 'A', 'X')
  expect((await session.next())[0]).toBe('user: [file salaries.txt] X')
  await on(session, '/retract', 'A')
  const request = await session.say('B')
  expect([transcript(request)[0], request.whole.includes('salaries')]).toEqual(['user: .', false])
  await session.do('/undo')
  expect((await session.next())[0]).toBe('user: [file salaries.txt] X')
})

test('an image that DSH offloads is offloaded in an edited prompt too', async () => {
  const session = await dsh.session()
  await session.say(show('A', 'red', 'green'), 'a')
  await edit(session, 'A', 'X')
  const request = await session.say(show('B', 'blue', 'black'), 'b')
  expect(transcript(request)[0]).toBe('user: [image omitted] X [image]')
  expect(sent(request)).toEqual(['green', 'blue', 'black'])
})

test('images that are removed or rewound neither count nor are offloaded', async () => {
  const session = await dsh.session()
  await session.say(show('A', 'red', 'green'), 'a')
  await session.say(show('B', 'blue'), 'b')
  await on(session, '/remove-image', 'A', { index: 0 })
  await on(session, '/mark', 'B')
  expect(sent(await session.say(show('C', 'black', 'white'), 'c'))).toEqual(['green', 'black', 'white'])
  expect(sent(await session.say(show('D', 'red'), 'd'))).toEqual(['black', 'white', 'red'])
})

describe('when images pass the limit under an expanded summary', () => {
  async function expanded(...later) {
    const session = await dsh.session()
    await session.say(show('A', 'red', 'green'), 'a')
    await session.say(show('B', 'blue'), 'b')
    await compact(session)
    await session.say(show('C', ...later), 'c')
    await edit(session, 'a', 'x')
    return session
  }

  test('the oldest are offloaded, and the turn runs', async () => {
    const session = await expanded('black')
    const request = await session.say(show('D', 'white'), 'd')
    expect(sent(request)).toEqual(['blue', 'black', 'white'])
    expect(transcript(request).slice(0, 2)).toEqual(['user: [image omitted] [image omitted] A', 'assistant: x'])
    await session.do('/undo')
    expect(sent(await session.say('E', 'e'))).toEqual(['black', 'white'])
  })

  test('those of the summary go first, and then the later ones', async () => {
    const session = await expanded('black', 'white')
    expect(sent(await session.say(show('D', 'red', 'green'), 'd'))).toEqual(['white', 'red', 'green'])
  })

  test('the next summariser runs too', async () => {
    const session = await expanded('black', 'white')
    const request = await compact(session, 'second')
    expect(sent(request).slice(-2)).toEqual(['black', 'white'])
    expect((await session.next())[0]).toBe('summary: second')
  })
})

test('an export holds the pictures in both formats, and the command, whose answer DSH logs, only names them', async () => {
  const session = await dsh.session()
  await session.say(show('A', 'red', 'green'), { reasoning: 'why', text: '```js\ncut(' })
  await session.say('B', 'b')
  await on(session, '/remove-image', 'A', { index: 1 })
  const exported = async (query) => (await session.get('/export', query)).body.text
  const red = png(COLOURS.red).toString('base64')
  expect((await exported({ prose: true })).replace(/!\[.*?\]/, '![]')).toBe(
    `## User\n\nA\n\n![](data:image/png;base64,${red})\n\n## Assistant\n\n\`\`\`js\ncut(\n\`\`\`\n\n## User\n\nB\n\n## Assistant\n\nb\n`,
  )
  expect(await exported({})).toContain('> why')
  expect(JSON.parse(await exported({ format: 'json' })).messages[0].images).toMatchObject([
    { mediaType: 'image/png', data: red },
  ])
  const printed = await succeed(session, '/context export-prose')
  expect(JSON.stringify(printed)).toMatch(/^(?!.*(base64|why)).*Attached: /)
})
