import { useState } from 'react'
import { draftingOf } from '../core/drafting.ts'
import { Dialog } from '../core/parts/Dialog.tsx'
import { Editor } from '../core/parts/Editor.tsx'
import { ErrorLine, TextButton } from '../core/parts/TextButton.tsx'
import type { Store } from '../core/store.ts'
import { useValue } from '../core/use.ts'
import { write } from '../core/write.tsx'
import { t } from './strings.ts'

/** The model drafts what the cut turns found out, and the user's version of that goes into the new branch. */
export function Lesson({ store, rewindId }: { store: Store; rewindId: string }) {
  const draftKey = `${store.sessionId}:lesson:${rewindId}`
  const [open, setOpen] = useState(false)
  const drafting = draftingOf<{ text: string }>(draftKey)
  const { running, drafted, failure } = useValue(drafting)
  const close = () => setOpen(false)

  function begin(): void {
    setOpen(true)
    if (running || drafted) return
    void drafting.start((signal) => store.call('draft', { purpose: 'lesson' }, signal))
  }

  async function save(text: string) {
    const saved = await write(store, 'insert', { role: 'user', text })
    if (saved.ok) close()
    return saved
  }

  function stop(): void {
    drafting.stop()
    close()
  }

  const footer = (
    <>
      {running && (
        <label className="retcon-progress">
          {t('drafting')}
          <progress />
        </label>
      )}
      <TextButton variant="outline" autoFocus label={t(running ? 'stop' : 'tryAgain')} run={running ? stop : begin} />
    </>
  )
  return (
    <>
      <TextButton label={t('lesson')} run={begin} />
      {open && (
        <Dialog title={t('lesson')} footer={drafted ? undefined : footer} onClose={close}>
          <p>{t('lessonHelp')}</p>
          <ErrorLine answer={failure} />
          {drafted && (
            <Editor
              initial={t('lessonText', { text: drafted.text })}
              draftKey={draftKey}
              onSave={save}
              onClose={close}
            />
          )}
        </Dialog>
      )}
    </>
  )
}
