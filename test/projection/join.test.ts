import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { joinExactly, LEAST_OVERLAP, lastWords, weightOf } from '../../projection/log/join.ts'
import { Chat } from './chat.ts'
import { cutText, MANNERS } from './continuing.ts'

const seeded = { seed: Number(process.env.SEED ?? 23), numRuns: 600 }
const ink = (text) => text.replace(/\s/g, '')

describe('a text that is cut at any point, and continued by a model', () => {
  test.each(Object.keys(MANNERS))(
    'that %s is whole again if enough was repeated, and never loses a word',
    async (manner) => {
      let exact = 0
      const law = fc.property(cutText, (cut) => {
        const { answer, repeated } = MANNERS[manner](cut)
        const joined = joinExactly(cut.old, answer)
        if (weightOf(repeated) >= LEAST_OVERLAP) {
          exact++
          expect(joined).toBe(cut.old + cut.rest)
        }
        expect(joined.startsWith(cut.old.trimEnd())).toBe(true)
        expect(ink(joined).slice(ink(cut.old).length)).toContain(ink(cut.rest))
      })
      await fc.assert(law, seeded)
      expect(exact > 200).toBe(manner.includes('repeats'))
    },
  )
})

test.each([
  ['name := "config.', 'JSON"', ''],
  ['```go\nname := "config.', 'JSON"\n```', ''],
  ['It was built in 1990.', 'Then it fell.', ' '],
  ['It was built in 19', '90.', ''],
  ['Pi is 3.', '14', ''],
  ['Open config.', 'json first.', ''],
  ['See https://example.org/', 'Docs', ''],
  ['See https://example.', 'Org', ''],
  ['Call `os.Read', 'File` there.', ''],
  ['Call `f()` and', 'then stop.', ' '],
  ['She reached for the', 'matches.', ' '],
  ['She was reach', 'ing for them.', ''],
  ['Holloway left. Later Hollo', 'way came back.', ''],
  ['She left', ', and so did he.', ''],
  ['She left,', 'and so did he.', ' '],
  ['She said, "', 'Go."', ''],
  ['She said, "Go.', '" He went.', ''],
  ['She said, "Go."', 'He went.', ' '],
  ['She said,', '"Go."', ' '],
  ['It is **very', '** cold.', ''],
  ['She didn’', 't go.', ''],
  ['Он открыл', 'дверь.', ' '],
  ['他推开门。', 'Tom 在里面。', ''],
  ['他推开', '门。', ''],
  ['他说：“走。”', '她走了。', ''],
  ['1. Apples', '2. Pears', '\n'],
  ['The end.', '## Next', '\n\n'],
  ['| a | b |', '| c | d |', '\n'],
  ['Run this:', '```sh\nls\n```', '\n\n'],
  ['```js\nf()', '```\nDone.', '\n'],
  ['```js\nf()\n```', 'Done.', '\n\n'],
  ['```py', 'thon\nx = 1\n```', ''],
  ['```python', 'x = 1\n```', '\n'],
  ['```js\nreturn', 'total', ' '],
  ['```js\nfor (const x', 'of xs) {', ' '],
  ['```js\nconst tot', 'al = 1', ''],
  ['```js\nlet a = 1;', 'let b = 2;', '\n'],
  ['```js\nif (a) {\n  if (b) {\n  }\n', '}\n```', ''],
  ['```js\nif (a) { if (b) { f() }', '}\n```', ''],
  ['It was very', 'very cold.', ' '],
])('without an overlap, %j and %j have %j between them', (old, more, gap) => {
  expect(joinExactly(old, more)).toBe(old + gap + more)
})

const STORY = 'Mara climbed the tower at dusk. The lamp was cold. She reached for the'

test.each([
  ['dots', '...She reached for the matches.'],
  ['an ellipsis and a space', '… reached for the matches.'],
  ['the words in quotation marks', '"She reached for the" matches.'],
  ['a capital letter', 'Reached for the matches.'],
  ['a preface', 'Sure, here is the rest:\n\nShe reached for the matches.'],
  ['an apology and dots', 'Sorry about that.\n\n...reached for the matches.'],
  ['the whole reply', `${STORY} matches.`],
  ['the whole reply, a little reworded', `${STORY.replace('was cold', 'was quite cold')} matches.`],
])('nothing stands twice when the model starts with %s', (_, more) => {
  expect(joinExactly(STORY, more)).toBe(`${STORY} matches.`)
})

test('a model that starts again and takes another way keeps only the sentences that are new', () => {
  const more = 'Mara climbed the tower at dusk. The lamp was cold. She lit it.'
  expect(joinExactly(STORY, more)).toBe(`${STORY}\n\nShe lit it.`)
})

test.each([STORY, lastWords(STORY), STORY.slice(0, -12), `${STORY}\n`])('%j adds nothing', (more) => {
  expect(joinExactly(STORY, more).trimEnd()).toBe(STORY)
})

test('a refrain that comes back later is no overlap', () => {
  const [old, more] = ['I asked.\nNevermore, said the raven.', '\nI asked again:\nNevermore, said the raven.']
  expect(joinExactly(old, more)).toBe(old + more)
})

test('the last words are as many as it takes to stand only once, so a repeated line is not taken for them', () => {
  const line = 'await page.keyboard.press("Tab")\n'
  const old = `\`\`\`js\nopen()\n${line}${line}`
  expect(joinExactly(old, `${lastWords(old)}\n${line}\`\`\``)).toBe(`${old}${line}\`\`\``)
})

test('a reply that is shorter than the least overlap can still be repeated whole', () => {
  expect(joinExactly('Once upon', 'Once upon a time')).toBe('Once upon a time')
})

test.each([
  ['with its language', '```go\n\treturn x\n}\n```'],
  ['bare', '```\n\treturn x\n}\n```'],
])('a fence that is opened again %s makes no second block', (_, more) => {
  expect(joinExactly('```go\nfunc f() {\n', more)).toBe('```go\nfunc f() {\n\treturn x\n}\n```')
})

test('a fence that closes the block stays, also when another block follows', () => {
  const [old, more] = ['```go\nf()\n', '```\nThen:\n```\nls\n```']
  expect(joinExactly(old, more)).toBe(old + more)
})

test.each([
  ['name := "config.', 'JSON"', 'name := "config. JSON"'],
  [STORY, STORY.slice(5), STORY + STORY.slice(5)],
])('a continuation of %j that an earlier release stored keeps its join', (old, more, both) => {
  const chat = new Chat().say('A', old)
  const matcher = JSON.stringify({ v: 2, op: 'continue', target: old, head: 'A' })
  chat.append('hook/invoked', { turn: 1, point: 'dsh-retcon', dialect: 'codex', handlerId: 'old', matcher })
  expect(chat.say([['notice', 'woken']], more).lines()).toEqual(['user: A', `assistant: ${both}`])
})
