/** Texts that are cut off, and the manners in which real models go on from them. */
import * as fc from 'fast-check'
import { lastWords } from '../../projection/log/join.ts'

const some = (parts, minLength, maxLength) => fc.array(parts, { minLength, maxLength })
const oneOf = (words) => fc.constantFrom(...words.split(' '))

/** Numbered, since a text that says the same twice in a row cannot be told from a model that repeats itself. */
const numbered = (parts, write) => some(parts, 2, 8).map((all) => all.map(write).join(''))

const sentence = fc.tuple(
  fc.uniqueArray(oneOf('the keeper didn’t light **lamp** in 1990, "wait" café `a.b()` https://x.org/A sea-wall 🌊'), {
    minLength: 2,
  }),
  fc.constantFrom('. ', '! ', '.\n\n', '.\n- ', '... ', '.  \n', '.\r\n'),
)
const prose = numbered(sentence, ([words, end], at) => `Day${at} ${words.join(' ')} n${at}${end}`)

const clause = fc.tuple(
  fc.uniqueArray(oneOf('守塔人 点亮 了 灯 “等等” 海浪 DSH 1990年 𠮷'), { minLength: 2 }),
  oneOf('， 。 ！ 。\n\n'),
)
const chinese = numbered(clause, ([words, end], at) => `第${at}天${words.join('')}其${at}${end}`)

const statement = fc.constantFrom(
  (at) => `\tname${at} := "config.JSON${at}"\n`,
  (at) => `\tif x${at} {\n\t\tif y${at} {\n\t\t\tf(${at})\n\t\t}\n\t}\n`,
  (at) => `\n\t// step ${at}: see https://x.org/${at}\n`,
  (at) => `    total${at} += sum(xs${at}...);\n`,
)
const code = fc
  .tuple(
    fc.constantFrom('', 'Like this:\n\n'),
    fc.constantFrom('```go', '```', '~~~go'),
    numbered(statement, (write, at) => write(at)),
    fc.constantFrom('', '\n\nThat is all.'),
  )
  .map(([before, fence, body, after]) => `${before}${fence}\nfunc main() {\n${body}}\n${fence.slice(0, 3)}${after}`)

export const cutText = fc.tuple(fc.oneof(prose, chinese, code), fc.nat()).map(([text, at]) => {
  const characters = [...text]
  const cut = 1 + (at % (characters.length - 1))
  return { old: characters.slice(0, cut).join(''), rest: characters.slice(cut).join('') }
})

/** `from` gives the part of the old text that the model writes again. */
const repeating =
  (from, leadIn = () => '') =>
  ({ old, rest }) => {
    const repeated = from(old)
    return { answer: (leadIn(old, repeated) + repeated + rest).trimStart(), repeated }
  }

const asked = (old) => old.slice(old.lastIndexOf(lastWords(old)))
const line = (old) => old.slice(old.lastIndexOf('\n') + 1)
const fenceAgain = (old, repeated) => {
  const fences = old.slice(0, old.length - repeated.length).match(/^(```|~~~).*\n/gm) ?? []
  return fences.length === 1 && !/^(```|~~~)/m.test(repeated) ? fences[0] : ''
}

export const MANNERS = {
  'repeats the last words': repeating(asked),
  'repeats the last words after dots': repeating(asked, () => '...'),
  'repeats the last words after a preface': repeating(asked, () => 'Sure, continuing:\n\n'),
  'repeats the last characters': repeating((old) => [...old].slice(-16).join('')),
  'repeats the line': repeating(line),
  'repeats the fence and the line': repeating(line, fenceAgain),
  'repeats the whole reply': repeating((old) => old),
  'trims the start': ({ rest }) => ({ answer: rest.trimStart(), repeated: '' }),
  'just goes on': ({ rest }) => ({ answer: rest, repeated: '' }),
}
