import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { Settings } from '../../api/config.ts'
import { scratchFolder } from './folder.ts'

const DEFAULTS = { placeholder: '.', modelTools: 'off' }

function saved(content) {
  const folder = scratchFolder()
  const path = join(folder, 'config.json')
  writeFileSync(path, content)
  return { settings: new Settings(folder), bytes: () => readFileSync(path) }
}

test.for([
  ['a byte order mark and CRLF', '\ufeff{\r\n"placeholder": "[已撤回]",\r\n"modelTools": "ask"\r\n}\r\n'],
  ['capitals', '{"Placeholder": "[已撤回]", "MODELTOOLS": "Ask"}'],
  ['another way to join words', '{"placeholder": "[已撤回]", "model_tools": "ask"}'],
  ['stray spaces and full-width letters', '{"placeholder ": "[已撤回]", "model-tools": " ａｓｋ"}'],
])('a file with %s is read like a clean one', ([, content]) => {
  expect(saved(content).settings.read()).toEqual({ placeholder: '[已撤回]', modelTools: 'ask' })
})

test.for(['', '\r\n', '{}', '{"placeholder": null}'])('the file %j gives the defaults', (content) => {
  expect(saved(content).settings.read()).toEqual(DEFAULTS)
})

test.for([
  ['a trailing comma', '{"modelTools": "on",}', /line 1/],
  ['a boolean', '{"modelTools": true}', /"modelTools" must be one of off, ask, on/],
  ['a setting twice', '{"modelTools": "off", "model_tools": "on"}', /"modelTools" is given twice/],
  ['a list', '["on"]', /JSON object/],
  ['Latin-1', Buffer.from('{"placeholder": "retiré"}', 'latin1'), /utf-8/i],
  ['UTF-16', Buffer.from('\ufeff{"modelTools": "on"}', 'utf16le'), /utf-8/i],
])('a file with %s is refused with the cause, and never overwritten', ([, content, cause]) => {
  const { settings, bytes } = saved(content)
  expect(settings.update({ placeholder: 'x' }).sentence('en')).toMatch(cause)
  expect(settings.current()).toEqual(DEFAULTS)
  expect(bytes()).toEqual(Buffer.from(content))
})

test('a write keeps unknown keys, and leaves each setting in one spelling', () => {
  const { settings, bytes } = saved('{"model_tools": "ask", "note": "mine"}')
  expect(settings.update({ modelTools: 'on' })).toEqual({ placeholder: '.', modelTools: 'on' })
  expect(JSON.parse(bytes())).toEqual({ placeholder: '.', modelTools: 'on', note: 'mine' })
})
