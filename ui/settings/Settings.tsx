import { Button, Input } from '@deepseek-ai/dsh-client-ui-primitives'
import { type FormEvent, type ReactNode, useEffect, useId, useState } from 'react'
import type { Config } from '../../api/contract.ts'
import { config, readConfig, saveConfig } from '../core/config.ts'
import { language } from '../core/language.ts'
import { useSelect } from '../core/use.ts'
import { t } from './strings.ts'

const PRESETS = ['.', '[retracted]', '[已撤回]']

function Group({ name, children }: { name: keyof Config; children: ReactNode }) {
  const help = useId()
  return (
    <fieldset aria-describedby={help}>
      <legend>{t(name)}</legend>
      <p id={help}>{t(`${name}Help`)}</p>
      <div>{children}</div>
    </fieldset>
  )
}

export function Settings() {
  useSelect(language, String)
  const saved = useSelect(config, (value) => value)
  const [changes, setChanges] = useState<Partial<Record<keyof Config, string>>>({})
  const [custom, setCustom] = useState<string>()
  const [outcome, setOutcome] = useState<{ ok: boolean; error?: string }>()
  useEffect(() => void readConfig().then((answer) => answer.ok || setOutcome(answer)), [])

  const error = outcome?.error && (
    <p className="retcon-error" role="alert">
      {outcome.error}
    </p>
  )
  if (!saved) return error
  const shown = { ...saved, ...changes }
  const isCustom = !PRESETS.includes(shown.placeholder)
  const customText = isCustom
    ? shown.placeholder
    : (custom ?? (PRESETS.includes(saved.placeholder) ? '' : saved.placeholder))

  function change(name: keyof Config, value: string): void {
    setChanges({ ...changes, [name]: value })
    setOutcome(undefined)
  }

  async function save(event: FormEvent): Promise<void> {
    event.preventDefault()
    const answer = await saveConfig(changes)
    // What was changed while the request was under way is not saved yet.
    if (answer.ok) setChanges((latest) => (latest === changes ? {} : latest))
    setOutcome(answer)
  }

  const radio = (name: keyof Config, value: string, label: string, checked = shown[name] === value) => (
    <label key={label}>
      <input type="radio" name={name} checked={checked} onChange={() => change(name, value)} />
      {label}
    </label>
  )
  const choice = (name: keyof Config, ...values: Parameters<typeof t>[0][]) => (
    <Group name={name}>{values.map((value) => radio(name, value, t(value)))}</Group>
  )

  return (
    <form className="retcon-settings" aria-label={t('settings')} onSubmit={save}>
      <Group name="placeholder">
        {PRESETS.map((text) => radio('placeholder', text, text))}
        <span>
          {radio('placeholder', customText, t('custom'), isCustom)}
          <Input
            autoComplete="off"
            aria-label={t('customPlaceholder')}
            value={customText}
            onChange={({ target }) => {
              setCustom(target.value)
              change('placeholder', target.value)
            }}
          />
        </span>
      </Group>
      {choice('removedRows', 'line', 'dimmed', 'none')}
      {choice('restoreFiles', 'ask', 'always', 'off')}
      <Group name="fileStoreMiB">
        <Input
          inputMode="numeric"
          aria-label={t('fileStoreMiB')}
          value={shown.fileStoreMiB}
          onChange={({ target }) => change('fileStoreMiB', target.value)}
        />
      </Group>
      {choice('modelTools', 'off', 'ask', 'on')}
      {error}
      <footer>
        <Button variant="primary" size="sm" type="submit">
          {t('save')}
        </Button>
        <span role="status">{Object.keys(changes).length > 0 ? t('unsaved') : outcome?.ok && t('saved')}</span>
      </footer>
    </form>
  )
}
