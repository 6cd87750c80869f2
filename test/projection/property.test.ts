import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { history, playAll } from './model/histories.ts'

const EXERCISED = [
  ...['edit', 'retract', 'delete', 'replace', 'remove-image', 'restore', 'mark', 'cancel', 'regenerate', 'select'],
  ...['insert', 'pin', 'substitute', 'clear-results', 'batch', 'continue', 'undo on the branch that was left'],
  ...['undo', 'redo', 'compaction', 'nested compaction', 'expansion', 'retry', 'drop', 'pick', 'label', 'discard'],
  ...['regenerate: new wording', 'regenerate: keeping', 'regenerate: tries', 'regenerate: replay', 'select: exact'],
  ...['select: label', 'replay', 'stop-run', 'resume-run', 'note'],
]

test.each([
  ['DeepSeek', undefined, 70],
  ['an API that signs', 'anthropic-messages', 30],
  ['OpenAI chat completions', 'openai-completions', 10],
])(
  'on %s, random histories stay sendable, equal the reference model, replay cold, undo exactly and lose nothing',
  async (_, api, numRuns) => {
    const tallies = new Map()
    const tally = (name) => tallies.set(name, (tallies.get(name) ?? 0) + 1)
    const property = fc.property(history, (actions) => void playAll(actions, api, tally))
    await fc.assert(property, {
      seed: Number(process.env.SEED ?? 20261225),
      numRuns: numRuns * Number(process.env.TIMES ?? 1),
      includeErrorInReport: true,
    })
    if (api === undefined) expect(EXERCISED.filter((name) => !tallies.has(name))).toEqual([])
  },
  300_000,
)
