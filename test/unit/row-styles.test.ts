import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { PACKAGES } from '../../scripts/wheel/unpack.ts'

test("the `:has()` rules of DSH's chat are those that ui/dsh/row-styles.ts was written for", () => {
  const clientOf = (name) => readFileSync(join(PACKAGES, `dsh/node_modules/@deepseek-ai/${name}/lib/client.js`), 'utf8')
  const code = clientOf('dsh-client-ui-chat') + clientOf('dsh-client-ui-conversation')
  const rules = code.split('}').filter((rule) => rule.includes(':has('))
  expect(createHash('sha256').update(rules.join()).digest('hex').slice(0, 16), rules.join('}\n')).toBe(
    'ea2f61c72b2e62c3',
  )
})
