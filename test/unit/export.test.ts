/** The export is judged by commonmark.js, the reference parser, which the plugin itself does not use. */
import { Parser } from 'commonmark'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { sectionOf } from '../../api/export/markdown.ts'

const said = (kind, text, more = {}) => ({ kind, text, calls: [], attachments: [], ...more })
const documentOf = (messages, pictures = new Map()) => messages.map((one) => sectionOf(one, pictures)).join('\n')
const bodyOf = (text) => documentOf([said('reply', text)]).slice('## Assistant\n\n'.length, -1)

function nodesIn(root) {
  const [nodes, walker] = [[], root.walker()]
  for (let step = walker.next(); step; step = walker.next()) if (step.entering) nodes.push(step.node)
  return nodes
}
const textIn = (node) =>
  nodesIn(node)
    .map(({ literal }) => literal ?? '')
    .join('')

const SPEAKER = { prompt: 'User', reply: 'Assistant', result: 'Tool result', summary: 'Summary' }

const PIECES = [
  ...[
    '\n',
    '\n',
    '\n\n',
    '\r',
    '\r\n',
    ' ',
    '    ',
    '\t',
    '> ',
    '- ',
    '1. ',
    '\\',
    '`',
    '``',
    '|',
    '| - | - |',
    '*',
    '&lt;',
  ],
  ...['```', '````', '~~~', '```js\n', '# ', '## ', '### ', '## User', '#### assistant', 'User\n---', '\n===', '---'],
  ...[
    '<!--',
    '-->',
    '<img src=x onerror=f()>',
    '<script>',
    '<pre',
    '<?',
    '<![CDATA[',
    '</div>',
    '<',
    '>',
    '>'.repeat(60),
  ],
  ...['![a](https://example.org/a.png)', '[a](javascript:f())', '[a](java&#115;cript:f())', '<javascript:f()>'],
  ...['[a]: javascript:f()', '[a]', '[', ']', '(', ')', '!', 'word', '灯塔', '\u2028'],
]
const text = fc.array(fc.constantFrom(...PIECES), { maxLength: 14 }).map((pieces) => pieces.join(''))
const message = fc.record({
  kind: fc.constantFrom(...Object.keys(SPEAKER)),
  text,
  reasoning: fc.option(text, { nil: undefined }),
  calls: fc.array(fc.record({ name: text, arguments: text }), { maxLength: 1 }),
  attachments: fc.array(fc.record({ type: fc.constant('file'), attachment: fc.record({ name: text }) }), {
    maxLength: 1,
  }),
})

test('the export of any conversation has exactly its turns, and nothing that a viewer would load or run', async () => {
  const law = fc.property(fc.array(message, { minLength: 1, maxLength: 4 }), (messages) => {
    const nodes = nodesIn(new Parser().parse(documentOf(messages)))
    const isTurn = (node) => node.type === 'heading' && (node.level <= 2 || /^(user|assistant)$/i.test(textIn(node)))
    const turns = nodes.filter(isTurn).map((node) => [node.parent.type, textIn(node)])
    expect(turns).toEqual(messages.map(({ kind }) => ['document', SPEAKER[kind]]))
    const isLive = ({ type, destination }) => /^html|^image/.test(type) || /^javascript:/.test(destination ?? '')
    expect(nodes.filter(isLive).map(({ type }) => type)).toEqual([])
  })
  await fc.assert(law, { seed: Number(process.env.SEED ?? 23), numRuns: Number(process.env.RUNS ?? 500) })
})

test('ordinary Markdown stays as it was typed', () => {
  const typed =
    '### Plan\n\n* a_b < c, `<b>` and [docs](https://example.org)\n\n| a | b |\n|---|---|\n\n```html\n<p>\n```'
  expect(bodyOf(typed)).toBe(typed)
})

test.each([
  ['a fence that was cut off', 'Run:\n\n```js\nf(', 'Run:\n\n```js\nf(\n```'],
  ['a comment', 'a\n\n<!-- b', 'a\n\n\\<!-- b'],
  ['a tag beside code', '**Use** List<String>, as in `a<b>`', '**Use** List\\<String>, as in `a<b>`'],
  ['a picture on the web', '![cat](https://example.org/c.png)', '!\\[cat](https://example.org/c.png)'],
  ['headings', '# Book\n\n### Scene\n\n## User', '### Book\n\n##### Scene\n\n\\## User'],
  ['an underlined line', 'User\n---', 'User\n\\---'],
  ['a definition', '[a]: https://example.org', '[a]\\: https://example.org'],
])('%s is mended in place', (_, typed, exported) => {
  expect(bodyOf(typed)).toBe(exported)
})

test('HTML that only a viewer with tables would see is text too', () => {
  expect(bodyOf('| a | b |\n|---|---|\n| `x | <img src=x>` |')).toMatch(/^```\n/)
})

test('a picture stands in its message under its name, and one that is gone is named', () => {
  const image = (attachmentId, name) => ({ type: 'image', attachment: { attachmentId, name } })
  const prompt = said('prompt', 'Look', { attachments: [image('1', 'a](b).png'), image('2', 'gone.png')] })
  const document = documentOf([prompt], new Map([['1', { mediaType: 'image/png', data: 'AAAA' }]]))
  const images = nodesIn(new Parser().parse(document)).filter(({ type }) => type === 'image')
  expect(images.map((node) => [textIn(node), node.destination])).toEqual([['a](b).png', 'data:image/png;base64,AAAA']])
  expect(document).toContain('Attached: gone.png')
})
