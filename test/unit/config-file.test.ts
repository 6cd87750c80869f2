import { lstatSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { Settings } from '../../api/config.ts'
import { sentenceOf } from '../../api/sentences/index.ts'
import { scratchFolder } from './folder.ts'

const DEFAULTS = { placeholder: '.', modelTools: 'off', restoreFiles: 'ask', fileStoreMiB: 2048, removedRows: 'line' }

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
  expect(saved(content).settings.read().config).toEqual({ ...DEFAULTS, placeholder: '[已撤回]', modelTools: 'ask' })
})

test.for(['', '\r\n', '{}', '{"placeholder": null}'])('the file %j gives the defaults', (content) => {
  expect(saved(content).settings.read().config).toEqual(DEFAULTS)
})

test.for([
  ['a trailing comma', '{"modelTools": "on",}', /line 1/],
  ['a bare word', '{\n  "modelTools": on\n}', /^.*Tools": on }.*$/],
  ['a boolean', '{"modelTools": true}', /"modelTools" must be one of off, ask, on/],
  ['a setting twice', '{"modelTools": "off", "model_tools": "on"}', /"modelTools" is given twice/],
  ['a store of no size', '{"fileStoreMiB": 0}', /"fileStoreMiB" must be a whole number, 1 or more/],
  ['a list', '["on"]', /JSON object/],
  ['Latin-1', Buffer.from('{"placeholder": "retiré"}', 'latin1'), /utf-8/i],
  ['UTF-16', Buffer.from('\ufeff{"modelTools": "on"}', 'utf16le'), /utf-8/i],
])('a file with %s is refused with the cause, and never overwritten', ([, content, cause]) => {
  const { settings, bytes } = saved(content)
  expect(sentenceOf(settings.update({ placeholder: 'x' }), 'en')).toMatch(cause)
  expect(settings.current()).toEqual({ ...DEFAULTS, restoreFiles: 'off' })
  expect(bytes()).toEqual(Buffer.from(content))
})

test('the settings for files and rows are read as people type them', () => {
  const { settings } = saved('{"restore_files": "Always", "filestoremib": "512", "removed-rows": " dimmed"}')
  expect(settings.read().config).toEqual({
    ...DEFAULTS,
    restoreFiles: 'always',
    fileStoreMiB: 512,
    removedRows: 'dimmed',
  })
})

test('a save changes only the keys that it names, each in its place', () => {
  const { settings, bytes } = saved('{"model_tools": "ask", "Removed_Rows": "None", "note": "mine"}')
  expect(settings.update({ modelTools: 'on' }).config).toEqual({ ...DEFAULTS, modelTools: 'on', removedRows: 'none' })
  expect(JSON.stringify(JSON.parse(bytes()))).toBe('{"modelTools":"on","Removed_Rows":"None","note":"mine"}')
})

test('a save through a link writes the file behind it, keeps its mode and leaves nothing else', () => {
  const [folder, elsewhere] = [scratchFolder(), scratchFolder()]
  const [link, file] = [join(folder, 'config.json'), join(elsewhere, 'mine.json')]
  writeFileSync(file, '{}', { mode: 0o600 })
  symlinkSync(file, link)
  new Settings(folder).update({ restoreFiles: 'off' })
  expect(JSON.parse(readFileSync(file))).toEqual({ restoreFiles: 'off' })
  expect([lstatSync(link).isSymbolicLink(), statSync(file).mode & 0o777]).toEqual([true, 0o600])
  expect([...readdirSync(folder), ...readdirSync(elsewhere)]).toEqual(['config.json', 'mine.json'])
})

test('the last good settings hold while the file cannot be read', () => {
  const folder = scratchFolder()
  const settings = new Settings(folder)
  settings.update({ placeholder: '[mine]', fileStoreMiB: 9000 })
  writeFileSync(join(folder, 'config.json'), '{"placeholder": ')
  expect(settings.current()).toEqual({ ...DEFAULTS, placeholder: '[mine]', fileStoreMiB: 9000 })
  expect(settings.forFiles()).toEqual({ isOn: true, storeMiB: 9000 })
  expect(new Settings(folder).forFiles()).toEqual({ isOn: false, storeMiB: undefined })
})

test.for([
  ['empties', (path) => writeFileSync(path, '')],
  ['moves', rmSync],
])('an editor that %s the file while it saves a typo does not switch capture on', ([, clear]) => {
  vi.useFakeTimers()
  onTestFinished(() => vi.useRealTimers())
  const folder = scratchFolder()
  const [settings, path] = [new Settings(folder), join(folder, 'config.json')]
  const capturesAfter = (milliseconds) => {
    settings.update({ restoreFiles: 'off' })
    clear(path)
    settings.read()
    vi.advanceTimersByTime(milliseconds)
    settings.read()
    writeFileSync(path, '{"restoreFiles": "off",}')
    const { isOn } = settings.forFiles()
    rmSync(path)
    return isOn
  }
  expect([capturesAfter(5), capturesAfter(60_000)]).toEqual([false, true])
})
