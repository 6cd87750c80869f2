import { useLayoutEffect, useRef } from 'react'
import type { ChangedMessage, MessageDetail } from '../../api/contract.ts'
import { IconButton } from '../core/parts/IconButton.tsx'
import { WordDiff } from '../core/parts/Marked.tsx'
import { TextButton } from '../core/parts/TextButton.tsx'
import { masked } from '../dsh/secrets.ts'
import { type RowMessage, useDetail } from './message.ts'
import { t } from './strings.ts'

const Words = ({ label, before, after }: { label: string; before: string; after: string }) => (
  <>
    <div className="retcon-diff-label">{label}</div>
    <WordDiff before={masked(before)} after={masked(after)} />
  </>
)

interface Props {
  message: RowMessage
  change: ChangedMessage
  detail: MessageDetail
}

function Differences({ message, change, detail }: Props) {
  const body = useRef<HTMLDivElement>(null)
  const opener = useRef<Element | null>(null)
  const reasoning = change.reasoning ?? (change.whole ? '' : detail.originalReasoning)
  const original = change.kind === 'reply' ? 'assistant' : 'user'

  useLayoutEffect(() => {
    const box = body.current
    opener.current = document.activeElement
    box?.focus({ preventScroll: true })
    box?.parentElement?.scrollIntoView({ block: 'nearest' })
    box?.scrollTo(0, (box.querySelector<HTMLElement>('del, ins')?.offsetTop ?? 0) - 72)
  }, [])

  function close(): void {
    message.close('diff')
    ;(opener.current as HTMLElement | null)?.focus()
  }

  function restore(): void {
    close()
    message.restore()
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for form controls
    <div
      className="retcon-diff"
      role="group"
      aria-label={t('changes')}
      onKeyDown={(event) => event.key === 'Escape' && close()}
    >
      <div className="retcon-diff-head">
        <b>{t(change.author === 'model' ? 'changesByModel' : 'changes')}</b>
        {message.writable && <TextButton variant="outline" label={t('restore')} run={restore} />}
        <IconButton icon="close" label={t('close')} onClick={close} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div ref={body} className="retcon-diff-body" tabIndex={0}>
        {change.kind !== 'result' && change.role !== original && <p>{t(`${change.role}Role`)}</p>}
        {change.removedImages.length > 0 && <p>{t('removedImages', { count: change.removedImages.length })}</p>}
        {change.arguments && <p>{t('changedArguments')}</p>}
        {reasoning !== detail.originalReasoning && (
          <Words label={t('thinking')} before={detail.originalReasoning} after={reasoning} />
        )}
        {change.reply !== undefined && <Words label={t('text')} before={detail.originalText} after={change.reply} />}
      </div>
    </div>
  )
}

/** The page does not hold a message's original until this opens. */
export function Comparison({ message }: { message: RowMessage }) {
  const { store, seq, change } = message
  const detail = useDetail(store, seq, message.has('diff') ? change?.stamp : undefined)
  return change && detail ? <Differences message={message} change={change} detail={detail} /> : null
}
