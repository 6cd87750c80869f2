import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { PACKAGES } from '../../scripts/wheel/unpack.ts'

test("the `:has()` rules of DSH's chat are those that ui/dsh/row-styles.ts was written for", () => {
  const chat = readFileSync(join(PACKAGES, 'dsh/node_modules/@deepseek-ai/dsh-client-ui-chat/lib/client.js'), 'utf8')
  const rules = chat.split('}').filter((rule) => rule.includes(':has('))
  expect(createHash('sha256').update(rules.join()).digest('hex').slice(0, 16), rules.join('}\n')).toBe(
    'e459d3ebd448bd42',
  )
})
