import { Checkbox, Input } from '@deepseek-ai/dsh-client-ui-primitives'
import { useRef, useState } from 'react'
import type { Answer, Found } from '../../api/contract.ts'
import { leadOf } from '../core/excerpt.ts'
import { Dialog } from '../core/parts/Dialog.tsx'
import { List } from '../core/parts/List.tsx'
import { isPartial } from '../core/parts/Search.tsx'
import { ErrorLine, TextButton } from '../core/parts/TextButton.tsx'
import { PAUSE, useRead } from '../core/read.ts'
import type { Store } from '../core/store.ts'
import { count } from '../core/strings.ts'
import { useSelect } from '../core/use.ts'
import { write } from '../core/write.tsx'
import { t } from './strings.ts'

/** Find and replace on every branch. Each match shows as it would read, and a message can be left out. */
export function Substitute({ store, query, onClose }: { store: Store; query: string; onClose(): void }) {
  const revision = useSelect(store, ({ state }) => state?.revision)
  const [{ find, replace }, type] = useState({ find: query, replace: '' })
  const [matchCase, setMatchCase] = useState(false)
  const [spared, spare] = useState<ReadonlySet<string>>(new Set())
  const [cursor, setCursor] = useState(-1)
  const [outcome, setOutcome] = useState<Answer<object> | 'pending'>()
  const list = useRef<HTMLDivElement>(null)

  const ask = () => (find ? store.read<Found>('find', { text: find, matchCase: String(matchCase) }) : undefined)
  const { answer, fresh } = useRead(ask, [find, matchCase, revision], PAUSE)
  const matches = answer?.ok ? answer.matches : []
  const rows = matches.map((match) => ({ ...match, key: `${match.messageId} ${match.part}` }))
  const chosen = rows.filter(({ messageId }) => !spared.has(messageId))
  const only = [...new Set(chosen.map(({ messageId }) => messageId))]
  const all = chosen.length === rows.length
  const places = chosen.reduce((sum, match) => sum + match.count, 0)

  function toggle(id = '') {
    const next = new Set(spared)
    if (!next.delete(id)) next.add(id)
    spare(next)
  }

  async function substitute() {
    setOutcome('pending')
    const input = { find, replace, matchCase, only: all ? undefined : only, ifRevision: revision }
    const answer = await write(store, 'substitute', input)
    if (answer.ok) onClose()
    else setOutcome(answer)
  }

  function status(): string {
    if (!answer?.ok) return t('substituteHelp')
    if (rows.length === 0) return t('noMatch')
    const more = isPartial(answer) ? ` ${t(all ? 'unlistedToo' : 'unlistedStay')}` : ''
    return t('places', { n: count(places), messages: count(only.length) }) + more
  }

  const field = (name: 'find' | 'replace', value: string, label: string) => (
    // biome-ignore lint/a11y/noLabelWithoutControl: Input holds one
    <label>
      {label}
      <Input
        data-modal-autofocus
        autoComplete="off"
        spellCheck={false}
        value={value}
        onChange={(event) => type({ find, replace, [name]: event.target.value })}
      />
    </label>
  )

  const footer = (
    <>
      <p role="status">{status()}</p>
      <TextButton variant="outline" label={t('cancel')} run={onClose} />
      <TextButton
        variant="primary"
        label={t(all ? 'replaceAll' : 'replaceTicked')}
        disabled={!fresh || chosen.length === 0 || outcome === 'pending'}
        run={substitute}
      />
    </>
  )
  return (
    <Dialog size="large" footer={footer} title={t('substitute')} onClose={onClose}>
      <div className="retcon-browser retcon-form">
        <div>
          {field('find', find, t('find'))}
          {field('replace', replace, t('replaceWith'))}
          <Checkbox label={t('matchCase')} checked={matchCase} onChange={setMatchCase} />
        </div>
        <div className="retcon-split">
          {rows.length > 0 && (
            <List
              listRef={list}
              label={t('matches')}
              multiple
              cursor={Math.min(cursor, rows.length - 1)}
              rows={rows}
              isSelected={({ messageId }) => !spared.has(messageId)}
              onMove={(row, event) => {
                setCursor(rows.indexOf(row))
                if (event.type === 'click') toggle(row.messageId)
              }}
              onKeyDown={(event) => {
                if (event.key !== ' ') return
                event.preventDefault()
                toggle(rows[cursor]?.messageId)
              }}
            >
              {({ seq, messageId, part, around: [before, match, after], ...row }) => (
                <>
                  <span data-tick={!spared.has(messageId)} />
                  <code>{seq}</code>
                  <b>{t(`in-${part}`)}</b>
                  <p>
                    {leadOf(before)}
                    {spared.has(messageId) ? match : <del>{match}</del>}
                    {replace && !spared.has(messageId) && <ins>{replace}</ins>}
                    {after}
                  </p>
                  {!row.visible && <small>{t('otherBranch')}</small>}
                  {row.count > 1 && <small>×{row.count}</small>}
                </>
              )}
            </List>
          )}
        </div>
        <ErrorLine answer={outcome === 'pending' || answer?.ok === false ? answer : outcome} />
      </div>
    </Dialog>
  )
}
