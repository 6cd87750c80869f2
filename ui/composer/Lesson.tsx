import { useEffect, useState } from 'react'
import { recall } from '../core/kept.ts'
import { Dialog } from '../core/parts/Dialog.tsx'
import { Editor } from '../core/parts/Editor.tsx'
import { ErrorLine, TextButton } from '../core/parts/TextButton.tsx'
import type { Store } from '../core/store.ts'
import { write } from '../core/write.tsx'
import { t } from './strings.ts'

/** The model drafts what the cut turns found out, and the user's version of that goes into the new branch. */
export function Lesson({ store, rewindId }: { store: Store; rewindId: string }) {
  const draftKey = `${store.sessionId}:lesson:${rewindId}`
  const [open, setOpen] = useState(false)
  /** Kept while the dialog is closed, since a draft costs a request. Empty beside typing from before a reload. */
  const [draft, setDraft] = useState<string | null>(null)
  const [error, setError] = useState('')
  const drafting = open && draft === null && !error
  const close = () => setOpen(false)

  useEffect(() => {
    if (!drafting) return
    const stop = new AbortController()
    void store.call<{ text: string }>('draft', { purpose: 'lesson' }, stop.signal).then((answer) => {
      if (stop.signal.aborted) return
      if (answer.ok) setDraft(t('lessonText', { text: answer.text }))
      else setError(answer.error)
    })
    return () => stop.abort()
  }, [store, drafting])

  function begin(): void {
    setDraft(draft || (recall(draftKey) ? '' : null))
    setError('')
    setOpen(true)
  }

  async function save(text: string) {
    const answer = await write(store, 'insert', { role: 'user', text })
    if (answer.ok) {
      setOpen(false)
      setDraft(null)
    }
    return answer
  }

  const footer = (
    <>
      {drafting && (
        <label className="retcon-progress">
          {t('drafting')}
          <progress />
        </label>
      )}
      <TextButton variant="outline" autoFocus label={t(error ? 'tryAgain' : 'stop')} run={error ? begin : close} />
    </>
  )
  return (
    <>
      <TextButton label={t('lesson')} run={begin} />
      {open && (
        <Dialog title={t('lesson')} footer={draft === null ? footer : undefined} onClose={close}>
          <p>{t('lessonHelp')}</p>
          <ErrorLine answer={{ ok: false, error }} />
          {draft !== null && <Editor initial={draft} draftKey={draftKey} onSave={save} onClose={close} />}
        </Dialog>
      )}
    </>
  )
}
