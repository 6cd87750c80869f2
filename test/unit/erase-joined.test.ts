import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { countJoined, maskWithPieces } from '../../dsh/erase/joined.ts'
import { Mask } from '../../dsh/erase/mask.ts'
import { treeOf } from '../../projection/index.ts'
import { Chat } from '../projection/chat.ts'
import { cutText, MANNERS } from '../projection/continuing.ts'
import { history, playAll } from '../projection/model/histories.ts'

const reader = { open: (events) => ({ header: { id: 'session-1' }, events }) }

function erased(chat, find) {
  const rows = structuredClone(chat.session.snapshotEvents())
  const mask = new Mask({ find, matchCase: true })
  maskWithPieces(rows, mask, reader)
  return Object.assign(new Chat(rows), { left: countJoined(rows, mask, reader) })
}

/** What DSH would send without the plugin. */
const stored = (chat) => chat.surface().flatMap(({ data }) => (data.message ?? data).content.at(-1).text)
const replaced = (chat, find, replace) => chat.do('substitute', { find, replace, matchCase: true })

test('after a random history, the request, the page and History differ only by the mask, also on the way back by undo', async () => {
  const property = fc.property(history, fc.nat(), (actions, at) => {
    const before = playAll(actions, undefined, () => {}).restart()
    // The id of an inserted message is its text here, and no record tells that from content.
    const words = before
      .texts()
      .join(' ')
      .match(/\b(?!inserted)[a-z]{4,}(?=\d)/g) ?? ['prompt']
    const word = words[at % words.length]
    const after = erased(before, word)
    const seen = (chat) =>
      JSON.stringify([chat.lines(), chat.state(), treeOf(chat.projector.view)]).replaceAll(
        word,
        'X'.repeat(word.length),
      )
    do {
      expect(seen(after)).toBe(seen(before))
      expect(after.texts().join()).not.toMatch(new RegExp(`${word}\\d`))
    } while ([before, after].map((chat) => chat.try('undo')).every((record) => record?.op === 'undo'))
  })
  await fc.assert(property, { seed: Number(process.env.SEED ?? 1), numRuns: 25 * Number(process.env.TIMES ?? 1) })
})

test('wherever a reply was cut and however the model went on, only the erased text reads otherwise', async () => {
  const cases = [cutText, fc.constantFrom(...Object.values(MANNERS)), fc.integer({ min: 1, max: 30 })]
  const property = fc.property(...cases, ({ old, rest }, manner, reach) => {
    const { answer } = manner({ old, rest })
    fc.pre(old.trim() !== '' && answer.trim() !== '' && answer !== old)
    const chat = new Chat().say('A', old).attempt('continue', {}, answer)
    chat.try('substitute', { find: 'n', replace: 'nn', matchCase: true })
    const whole = chat.texts().at(-1)
    const middle = [...old.replaceAll('n', 'nn')].length
    const find = [...whole]
      .slice(Math.max(0, middle - reach), middle + reach)
      .join('')
      .trim()
    fc.pre(find.length >= 4)
    const after = erased(chat, find)
    const read = after.texts().at(-1)
    expect([read.length, read.isWellFormed(), read.includes(find), after.left]).toEqual([whole.length, true, false, 0])
    expect(whole.replace(/[\s\S]/g, (unit, at) => (read[at] === 'X' ? 'X' : unit))).toBe(read)
    expect(after.pagers().length).toBe(chat.pagers().length)
  })
  await fc.assert(property, { seed: 1, numRuns: 150 })
})

test('a text that two continuations and a replacement have put together goes from each stored piece', () => {
  const chat = new Chat().say('A', 'Use pw-74').attempt('continue', {}, '31-ann-').attempt('continue', {}, '9c82 now.')
  chat.do('substitute', { find: 'ann', replace: 'bea', only: ['9c82 now.'] })
  expect(chat.texts()).toEqual(['A', 'Use pw-7431-bea-9c82 now.'])
  const after = erased(chat, 'pw-7431-bea-9c82')
  expect(after.texts()).toEqual(['A', 'Use XXXXXXXXXXXXXXXX now.'])
  expect(stored(after).filter((text) => /X/.test(text))).toEqual(['Use XXXXX', 'XXXannX', 'XXXX now.'])
  expect(erased(after, 'now.').texts()).toEqual(['A', 'Use XXXXXXXXXXXXXXXX XXXX'])
})

test('a continuation that only repeated a part of the erased text still adds nothing', () => {
  const chat = new Chat().say('A', 'It is open sesame 4417 0093').attempt('continue', {}, 'Sesame 4417 0093')
  const after = erased(chat, 'open sesame 4417')
  expect([after.texts(), after.pagers()]).toEqual([['A', 'It is XXXXXXXXXXXXXXXX 0093'], []])
  expect(stored(after).at(-1)).toBe('SXXXXXXXXXX 0093')
})

test('a continuation that an earlier release stored keeps its join, though a mask is in capitals', () => {
  const chat = new Chat().say('A', 'See www.')
  const matcher = JSON.stringify({ v: 2, op: 'continue', target: 'See www.', head: 'A' })
  chat.append('hook/invoked', { turn: 1, point: 'dsh-retcon', dialect: 'codex', handlerId: 'old', matcher })
  chat.say([['notice', 'woken']], 'secret.org')
  expect(erased(chat, 'secret').texts()).toEqual(['A', 'See www.XXXXXX.org'])
})

test('a replacement stays where it stands for other text too, and its neighbours go, also once it is undone', () => {
  const chat = replaced(new Chat().say('Ann Smith', 'Ask Ann.'), 'Ann', 'Beatrice')
  expect(erased(chat, 'Beatrice Smith').texts()).toEqual(['Beatrice XXXXX', 'Ask Beatrice.'])
  expect(erased(chat.do('undo'), 'Beatrice Smith').do('redo').texts()).toEqual(['Beatrice XXXXX', 'Ask Beatrice.'])
})

test('arguments that a replacement has joined stay JSON', () => {
  const chat = new Chat().say('A', { text: 'step', calls: ['c'], input: { key: 'a"b__c\nd' } }, 'a')
  const after = erased(replaced(chat, '__', '-'), 'a"b-c')
  const [, call] = after.session.deriveMessages()[1].content
  expect(JSON.parse(call.arguments)).toEqual({ key: 'XXXXXX\nd' })
})

test('an attachment’s name that a replacement has joined is named, since DSH finds the file by it', () => {
  const chat = new Chat().chat('A')
  const attachment = { attachmentId: 'one', name: 'ann-4417.txt' }
  chat.user('B', { kind: 'user' }, [{ type: 'file', attachment }])
  expect(erased(replaced(chat, 'ann', 'bea'), 'bea-4417').left).toBe(1)
})
