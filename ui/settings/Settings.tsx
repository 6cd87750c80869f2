import { SettingsForm, SettingsValueField } from '@deepseek-ai/dsh-client-ui-primitives'
import { useEffect, useState } from 'react'
import type { Answer, Config } from '../../api/contract.ts'
import { config, readConfig, saveConfig } from '../core/config.ts'
import { ErrorLine } from '../core/parts/TextButton.tsx'
import { useValue } from '../core/use.ts'
import { t } from './strings.ts'

export function Settings() {
  const saved = useValue(config)
  const [changes, setChanges] = useState<Partial<Record<keyof Config, string>>>({})
  const [outcome, setOutcome] = useState<Answer<object>>()
  const [saving, setSaving] = useState(false)
  useEffect(() => void readConfig().then((answer) => answer.ok || setOutcome(answer)), [])
  if (!saved) return <ErrorLine answer={outcome} />
  const shown = { ...saved, ...changes }

  function change(name: keyof Config, value: string): void {
    setChanges({ ...changes, [name]: value })
    setOutcome(undefined)
  }

  async function save(): Promise<void> {
    setSaving(true)
    const answer = await saveConfig(changes)
    // What was changed while the request was under way is not saved yet.
    if (answer.ok) setChanges((latest) => (latest === changes ? {} : latest))
    setOutcome(answer)
    setSaving(false)
  }

  const field = (name: 'placeholder' | 'fileStoreMiB') => (
    <SettingsValueField
      id={`retcon-${name}`}
      label={t(name)}
      hint={t(`${name}Help`)}
      numeric={name === 'fileStoreMiB'}
      text={String(shown[name])}
      onEdit={(text) => change(name, text)}
    />
  )
  const choice = (name: keyof Config, ...values: Parameters<typeof t>[0][]) => (
    <fieldset aria-describedby={`retcon-${name}`}>
      <legend>{t(name)}</legend>
      {values.map((value) => (
        <label key={value}>
          <input type="radio" name={name} checked={shown[name] === value} onChange={() => change(name, value)} />
          {t(value)}
        </label>
      ))}
      <p id={`retcon-${name}`}>{t(`${name}Help`)}</p>
    </fieldset>
  )

  return (
    <section className="retcon-settings" aria-label={t('settings')}>
      <SettingsForm
        state={{ available: true, writable: true, dirty: Object.keys(changes).length > 0, saving }}
        labels={{ save: t('save'), saving: t('saving') }}
        onSave={save}
        onDiscard={() => setChanges({})}
      >
        {field('placeholder')}
        {choice('removedRows', 'line', 'dimmed', 'none')}
        {choice('restoreFiles', 'ask', 'always', 'off')}
        {field('fileStoreMiB')}
        {choice('modelTools', 'off', 'ask', 'on')}
        <ErrorLine answer={outcome} />
      </SettingsForm>
    </section>
  )
}
