import { Button, Input } from '@deepseek-ai/dsh-client-ui-primitives'
import { type FormEvent, useEffect, useRef, useState } from 'react'
import type { Answer, Config } from '../../api/contract.ts'
import { get, post } from '../http.ts'
import { IconButton } from '../shared/IconButton.tsx'
import { t as common } from '../strings.ts'
import { t } from './strings.ts'

const PRESETS = ['.', '[retracted]', '[已撤回]']

type Loaded = Answer<{ config: Config }>

function Fields({ config }: { config: Config }) {
  const preset = PRESETS.includes(config.placeholder)
  const custom = useRef<HTMLInputElement>(null)
  const pickCustom = () => custom.current?.click()
  return (
    <>
      <fieldset>
        <legend>{t('placeholder')}</legend>
        <p>{t('placeholderHelp')}</p>
        {PRESETS.map((text) => (
          <label key={text}>
            <input type="radio" name="preset" value={text} defaultChecked={text === config.placeholder} />
            {text}
          </label>
        ))}
        <div>
          <label>
            <input ref={custom} type="radio" name="preset" value="" defaultChecked={!preset} />
            {t('custom')}
          </label>
          <Input
            name="custom"
            autoComplete="off"
            aria-label={t('customPlaceholder')}
            defaultValue={preset ? '' : config.placeholder}
            onChange={pickCustom}
          />
        </div>
      </fieldset>
      <fieldset>
        <legend>{t('modelTools')}</legend>
        <p>{t('modelToolsHelp')}</p>
        {(['off', 'ask', 'on'] as const).map((mode) => (
          <label key={mode}>
            <input type="radio" name="modelTools" value={mode} defaultChecked={mode === config.modelTools} />
            {t(mode)}
          </label>
        ))}
      </fieldset>
    </>
  )
}

/** A native dialog, since DSH's Modal neither holds the keyboard's focus nor gives it back. */
function Dialog({ loaded, onClose }: { loaded: Loaded; onClose(): void }) {
  const dialog = useRef<HTMLDialogElement>(null)
  const [error, setError] = useState(loaded.ok ? null : loaded.error)
  const close = () => dialog.current?.close()
  useEffect(() => dialog.current?.showModal(), [])

  async function save(event: FormEvent<HTMLFormElement>) {
    event.preventDefault()
    const { preset, custom, modelTools } = Object.fromEntries(new FormData(event.currentTarget))
    const answer = await post('config', { placeholder: preset || custom, modelTools })
    if (answer.ok) close()
    else setError(answer.error)
  }

  return (
    <dialog ref={dialog} className="retcon-settings" aria-label={t('settings')} onClose={onClose}>
      <form onSubmit={save}>
        <h2>{t('settings')}</h2>
        {loaded.ok && <Fields config={loaded.config} />}
        {error && (
          <div className="retcon-error" role="alert">
            {error}
          </div>
        )}
        <footer>
          <Button variant="outline" onClick={close}>
            {common('cancel')}
          </Button>
          {loaded.ok && (
            <Button variant="primary" type="submit">
              {common('save')}
            </Button>
          )}
        </footer>
      </form>
    </dialog>
  )
}

export function Settings() {
  const [loaded, setLoaded] = useState<Loaded | null>(null)
  return (
    <>
      <IconButton
        icon="settings"
        label={t('settings')}
        side="top"
        aria-haspopup="dialog"
        aria-expanded={loaded !== null}
        onClick={async () => setLoaded(await get('config'))}
      />
      {loaded && <Dialog loaded={loaded} onClose={() => setLoaded(null)} />}
    </>
  )
}
