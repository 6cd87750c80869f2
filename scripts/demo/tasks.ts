/** What the scripted model can do in the sample project. It acts through DSH's tools, and goes by their results. */
import { randomUUID } from 'node:crypto'
import type { Reply } from '../model/reply.ts'
import { DISCOUNT, FAULTY_LOOP, FIXES, TESTS } from './project.ts'

/** Yields a step that calls one tool, is given the result, and returns the closing reply. */
export type Work<Outcome = string> = Generator<Reply, Outcome, string>

export interface Wish {
  /** The prompt, and any instruction after it. */
  text: string
  /** Differs from one request to the next, also within a task. */
  variant: number
}

/** A conversation outlives this process, and no id may stand in it twice. */
const call = (reasoning: string, name: string, args: object): Reply => ({
  reasoning,
  tools: [{ id: `call_${randomUUID()}`, name, args }],
})

const read = (path: string): Reply => call(`I should look at ${path} first.`, 'read', { file_path: path })

const hasFailed = (result: string): boolean => /^Error|\[exit code: \d+\]/m.test(result)

/** `read` numbers the lines of a file. */
const holds = (listing: string, code: string): boolean => code.split('\n').every((line) => listing.includes(line))

export const oneOf = <Item>(items: readonly Item[], variant: number): Item => items[variant % items.length] as Item

const quoted = (output: string): string => `\`\`\`text\n${output.trim()}\n\`\`\``

/** Gives the result if the write failed. DSH lets a model overwrite only what it has read. */
function* write(path: string, content: string): Work<string | undefined> {
  const listed = yield call(`Is there a ${path} already?`, 'glob', { pattern: path })
  if (listed.includes(path)) yield read(path)
  const result = yield call(`Now I can write ${path}.`, 'write', { file_path: path, content })
  return hasFailed(result) ? `I could not write \`${path}\`:\n\n${quoted(result)}` : undefined
}

function* explain({ variant }: Wish): Work {
  const source = yield read('basket.js')
  if (!source.includes('let i = 1')) return 'I see no fault in `basket.js` as it is now.'
  return oneOf(
    [
      'The loop starts at `1`, so it **skips the first item**. A basket with one item comes out as 0.',
      'Arrays count from `0` and the loop counts from `1`, so **the first item is never added**.',
    ],
    variant,
  )
}

function* fix({ text, variant }: Wish): Work {
  const source = yield read('basket.js')
  const present = [FAULTY_LOOP, ...FIXES.map(({ code }) => code)].find((code) => holds(source, code))
  if (!present) return 'I do not know `basket.js` in this form, and a script cannot improvise.'
  const others = FIXES.filter(({ code }) => code !== present)
  const { code } = others.find(({ cue }) => cue.test(text)) ?? oneOf(others, variant)
  const change = { file_path: 'basket.js', old_string: present, new_string: code }
  const result = yield call('One function has to change.', 'edit', change)
  const changed = yield call('I should check the result.', 'read', { file_path: 'basket.js' })
  const made = FIXES.find((one) => holds(changed, one.code))
  if (hasFailed(result) || !made) return `The edit failed:\n\n${quoted(result)}`
  return `${oneOf(['Fixed', 'Done', 'That is mended'], variant)}: \`total\` now ${made.how}.`
}

function* addDiscount({ variant }: Wish): Work {
  const done = [
    'Orders over 100 now get 10% off, in `discount.js`.',
    '`discount.js` takes a tenth off any total over 100.',
  ]
  return (yield* write('discount.js', DISCOUNT)) ?? oneOf(done, variant)
}

function* test({ variant }: Wish): Work {
  const failure = yield* write('basket.test.js', TESTS)
  if (failure) return failure
  const shell = process.platform === 'win32' ? 'pwsh' : 'bash'
  const run = { command: 'node --test --test-reporter=dot', description: 'Run the tests' }
  const output = yield call('The tests should be run, not only written.', shell, run)
  if (hasFailed(output)) return `The tests are in \`basket.test.js\`, but the run failed:\n\n${quoted(output)}`
  const cases = ['an empty basket, one item and two items', 'no item, a single item, and two that differ']
  return `The tests are in \`basket.test.js\`: ${oneOf(cases, variant)}. All three pass.`
}

/** The first whose words are in a prompt does the work. A word that is part of a file's name does not count. */
export const TASKS: [words: RegExp, work: (wish: Wish) => Work][] = [
  [/\bdiscount(?!\.\w)|折扣/i, addDiscount],
  [/\btests?\b(?!\.\w)|测试/i, test],
  [/\bfix\b|修复/i, fix],
  [/\btotal\b.*\b(low|wrong)\b|总价/i, explain],
]
