import { type DialogProps, openDialog } from '../core/dialogs.tsx'
import { Choice } from '../core/parts/Choice.tsx'
import { Dialog } from '../core/parts/Dialog.tsx'
import { Editor } from '../core/parts/Editor.tsx'
import type { Plugin } from '../core/plugin.tsx'
import type { Store } from '../core/store.ts'
import { useChoices } from '../core/use.ts'
import { write } from '../core/write.tsx'
import { masked } from '../dsh/secrets.ts'
import { t } from './strings.ts'

const DEPTHS = [1, 2, 3, 4, 6, 10]
const HINT_LENGTH = 40

const noteIn = (store: Store) => store.getSnapshot().state?.note

function NoteDialog({ store, onClose }: DialogProps) {
  const note = noteIn(store)
  const draftKey = `${store.sessionId} note`
  const [{ depth }, choose] = useChoices(draftKey, { depth: note?.depth ?? 1 })
  const depths = [...DEPTHS, depth].map((n) => [n, n === 1 ? t('beforeLast') : t('beforeNth', { n })])
  const save = (text: string) => write(store, 'note', { text, depth })
  return (
    <Dialog title={t('standingNote')} size="wide" onClose={onClose}>
      <p>{t('noteHelp')}</p>
      <Editor
        initial={note?.text ?? ''}
        label={t('standingNote')}
        placeholder={t('noteExample')}
        onSave={save}
        also={note ? { label: t('removeNote'), run: () => save('') } : undefined}
        {...{ draftKey, onClose }}
      >
        <span className="retcon-choices">
          <Choice
            label={t('position')}
            value={String(depth)}
            options={Object.fromEntries(depths)}
            onChange={(chosen) => choose({ depth: Number(chosen) })}
          />
        </span>
      </Editor>
    </Dialog>
  )
}

export const openNote = (store: Store): void => openDialog(store, (onClose) => <NoteDialog {...{ store, onClose }} />)

/** The chat has no row for the note, so the menu quotes its start. */
function hintOf(store: Store): string {
  const letters = [...masked(noteIn(store)?.text ?? '')]
  return letters.slice(0, HINT_LENGTH).join('') + (letters.length > HINT_LENGTH ? '…' : '') || t('noteHint')
}

export function registerNote(plugin: Plugin): void {
  plugin.offer('header', ({ store }) => [
    store.getSnapshot().writable && {
      icon: 'steer',
      label: t('standingNote'),
      hint: hintOf(store),
      run: () => openNote(store),
    },
  ])
}
