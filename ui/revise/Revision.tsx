import { Input } from '@deepseek-ai/dsh-client-ui-primitives'
import { type FormEvent, useState } from 'react'
import type { Alternatives, Answer } from '../../api/contract.ts'
import { openDialog } from '../core/dialogs.tsx'
import { draftingOf } from '../core/drafting.ts'
import { draftKeyOf } from '../core/edit.ts'
import { keep, recall } from '../core/kept.ts'
import { Dialog } from '../core/parts/Dialog.tsx'
import { WordDiff } from '../core/parts/Marked.tsx'
import { ErrorLine, TextButton } from '../core/parts/TextButton.tsx'
import type { Store } from '../core/store.ts'
import { useValue } from '../core/use.ts'
import { write } from '../core/write.tsx'
import type { Selected } from '../dsh/selection.ts'
import { t } from './strings.ts'

/** A reply's unfinished revision. Like an editor's text, it outlives Esc and a reload. */
type Kept = Selected & { instruction: string }

const keyOf = (store: Store, seq: number): string => draftKeyOf(store, seq, 'revise')

export const keptRevision = (store: Store, seq: number): Kept | null => JSON.parse(recall(keyOf(store, seq)) ?? 'null')

export function openRevision(store: Store, { seq, passage, before }: Selected): void {
  const selected = { seq, passage, before, instruction: keptRevision(store, seq)?.instruction ?? '' }
  openDialog(store, (onClose) => <Revision {...{ store, selected, onClose }} />)
}

function Revision({ store, selected, onClose }: { store: Store; selected: Kept; onClose(): void }) {
  const { seq, passage, before } = selected
  const drafting = draftingOf<Alternatives>(`${keyOf(store, seq)} ${before.length} ${passage}`)
  const { running, drafted: offered, failure } = useValue(drafting)
  const [instruction, setInstruction] = useState(selected.instruction)
  const [saved, setSaved] = useState<Answer<object>>()

  function type(text: string): void {
    setInstruction(text)
    keep(keyOf(store, seq), text ? JSON.stringify({ ...selected, instruction: text }) : null)
  }

  function ask(event?: FormEvent): void {
    event?.preventDefault()
    if (running || !instruction.trim()) return
    type(instruction)
    setSaved(undefined)
    void drafting.start((signal) => store.call('revise', { seq, passage, before, instruction }, signal))
  }

  function finish(): void {
    drafting.forget()
    keep(keyOf(store, seq), null)
    onClose()
  }

  async function use({ passage, occurrence }: Alternatives, text: string): Promise<void> {
    const answer = await write(store, 'edit', { seq, passage, occurrence, text })
    if (answer.ok) finish()
    else setSaved(answer)
  }

  const footer = (
    <>
      <p role="status" className="retcon-progress">
        {running ? t('writing') : offered && t('ready', { n: offered.alternatives.length })}
        {running && <progress aria-label={t('writing')} />}
      </p>
      <TextButton variant="outline" label={t('cancel')} run={finish} />
      <TextButton
        variant={running || offered ? 'outline' : 'primary'}
        label={t(running ? 'stop' : offered ? 'askAgain' : 'ask')}
        disabled={!running && !instruction.trim()}
        run={() => (running ? drafting.stop() : ask())}
      />
    </>
  )
  return (
    <Dialog title={t('revise')} size="wide" footer={footer} onClose={onClose}>
      <form className="retcon-revision" onSubmit={ask}>
        <blockquote>{offered?.passage ?? passage}</blockquote>
        <Input
          data-modal-autofocus
          aria-label={t('instruction')}
          placeholder={t('example')}
          value={instruction}
          onChange={({ target }) => type(target.value)}
        />
      </form>
      <ErrorLine answer={saved ?? failure} />
      {failure?.code === 'no-such-passage' && <p>{t('pickInstead')}</p>}
      {offered && (
        <ol className="retcon-alternatives">
          {offered.alternatives.map((text, index) => (
            <li key={text} className="retcon-diff" aria-label={t('alternative', { n: index + 1 })}>
              <WordDiff before={offered.passage} after={text} />
              <TextButton variant="outline" label={t('use')} run={() => use(offered, text)} />
            </li>
          ))}
        </ol>
      )}
    </Dialog>
  )
}
