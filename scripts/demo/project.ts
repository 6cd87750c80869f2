/** The sample project, and the code that the scripted model writes into it. */

export const FAULTY_LOOP = `  let sum = 0
  for (let i = 1; i < items.length; i++) sum += items[i].price * items[i].count
  return sum`

export const SAMPLE_FILES = {
  'package.json': '{ "name": "basket", "type": "module" }\n',
  'basket.js': `export function total(items) {\n${FAULTY_LOOP}\n}\n`,
}

/** An instruction picks a fix by its `cue`. */
export const FIXES = [
  { cue: /index|small|下标/i, how: 'starts its index at `0`', code: FAULTY_LOOP.replace('i = 1', 'i = 0') },
  {
    cue: /reduce|functional|函数式/i,
    how: 'uses `reduce`, with no index to get wrong',
    code: '  return items.reduce((sum, { price, count }) => sum + price * count, 0)',
  },
  {
    cue: /for.{0,3}of|loop|循环/i,
    how: 'loops with `for…of`, which cannot skip an item',
    code: '  let sum = 0\n  for (const { price, count } of items) sum += price * count\n  return sum',
  },
] as const

export const DISCOUNT = 'export const discounted = (total) => (total > 100 ? total * 0.9 : total)\n'

export const TESTS = `import assert from 'node:assert'
import { test } from 'node:test'
import { total } from './basket.js'

const [pens, pad] = [{ price: 3, count: 2 }, { price: 5, count: 1 }]

test('an empty basket', () => assert.equal(total([]), 0))
test('one item', () => assert.equal(total([pens]), 6))
test('two items', () => assert.equal(total([pens, pad]), 11))
`
