import { Checkbox } from '@deepseek-ai/dsh-client-ui-primitives'
import { useRef, useState } from 'react'
import type { Answer, Findings } from '../../api/contract.ts'
import { leadOf } from '../core/excerpt.ts'
import { Confirm, Dialog } from '../core/parts/Dialog.tsx'
import { List } from '../core/parts/List.tsx'
import { isPartial } from '../core/parts/Search.tsx'
import { SoughtField } from '../core/parts/SoughtField.tsx'
import { ErrorLine } from '../core/parts/TextButton.tsx'
import { PAUSE, useRead } from '../core/read.ts'
import type { Store } from '../core/store.ts'
import { count } from '../core/strings.ts'
import { useSelect, useToggles } from '../core/use.ts'
import { write } from '../core/write.tsx'
import { t } from './strings.ts'

/** A match in a message, or in one kind of text beside the messages. `id` is what `only` takes for it. */
const rowsOf = ({ matches, beside }: Findings) => [
  ...beside.map(({ where, ...hit }) => ({ ...hit, key: where, id: where, place: where, seq: '', visible: true })),
  ...matches.map(({ messageId: id, part, ...hit }) => ({ ...hit, key: `${id} ${part}`, id, place: part })),
]

const FIXED = ['system', 'skills', 'runtime', 'queue', 'subagent'] as const

/** Any other place is a file of instructions, and goes by its name. */
function nameOf(where: string): string {
  const fixed = FIXED.find((one) => one === where)
  return fixed ? t(`in-${fixed}`) : where
}

/** Find and replace on every branch. Each match shows as it would read, and a message can be left out. */
export function Substitute({ store, query, onClose }: { store: Store; query: string; onClose(): void }) {
  const revision = useSelect(store, ({ state }) => state?.revision)
  const [{ find, replace }, type] = useState({ find: query, replace: '' })
  const [matching, setMatching] = useState({ matchCase: false, wholeWord: false })
  const [entered, setEntered] = useState(0)
  const [spared, toggle] = useToggles()
  const [cursor, setCursor] = useState(-1)
  const [outcome, setOutcome] = useState<Answer<object> | 'pending'>()
  const list = useRef<HTMLDivElement>(null)

  const ask = () => (find ? store.call<Findings>('find', { text: find, ...matching }) : undefined)
  const { answer, fresh } = useRead(ask, [find, matching, revision, entered], PAUSE)
  const searchAgain = () => setEntered(entered + 1)
  const rows = answer?.ok ? rowsOf(answer) : []
  const unchanged = answer?.ok ? answer.unchanged : []
  const chosen = rows.filter(({ id }) => !spared.has(id))
  const only = [...new Set(chosen.map(({ id }) => id))]
  const all = chosen.length === rows.length
  const places = chosen.reduce((sum, match) => sum + match.count, 0)

  async function substitute() {
    setOutcome('pending')
    const input = { find, replace, ...matching, only: all ? undefined : only, ifRevision: revision }
    const answer = await write(store, 'substitute', input)
    if (answer.ok) onClose()
    else setOutcome(answer)
  }

  function status(): string {
    if (!answer?.ok) return t('substituteHelp')
    if (rows.length === 0) return t('noMatch')
    const more = isPartial({ total: answer.total, matches: rows }) ? ` ${t(all ? 'unlistedToo' : 'unlistedStay')}` : ''
    const messages = new Set(chosen.flatMap(({ seq }) => (seq === '' ? [] : seq)))
    return t('places', { n: count(places), messages: count(messages.size) }) + more
  }

  const isReady = fresh && chosen.length > 0 && outcome !== 'pending'
  const footer = (
    <>
      <p role="status">{status()}</p>
      <Confirm
        label={t(all ? 'replaceAll' : 'replaceTicked')}
        disabled={!isReady}
        run={substitute}
        onCancel={onClose}
      />
    </>
  )
  return (
    <Dialog size="large" footer={footer} title={t('substitute')} onClose={onClose}>
      <div className="retcon-browser retcon-form">
        <div className="retcon-search-form">
          <SoughtField
            label={t('find')}
            value={find}
            onChange={(find) => type({ find, replace })}
            onEnter={searchAgain}
          />
          <SoughtField
            label={t('replaceWith')}
            value={replace}
            onChange={(replace) => type({ find, replace })}
            onEnter={searchAgain}
          />
          {(['matchCase', 'wholeWord'] as const).map((name) => (
            <Checkbox
              key={name}
              label={t(name)}
              checked={matching[name]}
              onChange={(on) => setMatching({ ...matching, [name]: on })}
            />
          ))}
        </div>
        <div className="retcon-split">
          {rows.length > 0 && (
            <List
              listRef={list}
              label={t('matches')}
              multiple
              cursor={Math.min(cursor, rows.length - 1)}
              rows={rows}
              isSelected={({ id }) => !spared.has(id)}
              onMove={(row, event) => {
                setCursor(rows.indexOf(row))
                if (event.type === 'click') toggle(row.id)
              }}
              onKeyDown={(event) => {
                if (event.key !== ' ') return
                event.preventDefault()
                toggle(rows[cursor]?.id ?? '')
              }}
            >
              {({ seq, id, place, around: [before, match, after], ...row }) => (
                <>
                  <span data-tick={!spared.has(id)} />
                  <code>{seq}</code>
                  <b>{t(`in-${place}`)}</b>
                  <p>
                    {leadOf(before)}
                    {spared.has(id) ? match : <del>{match}</del>}
                    {replace && !spared.has(id) && <ins>{replace}</ins>}
                    {after}
                  </p>
                  {!row.visible && <small>{t('otherBranch')}</small>}
                  {row.count > 1 && <small>×{row.count}</small>}
                </>
              )}
            </List>
          )}
        </div>
        {unchanged.length > 0 && (
          <p>
            {t('unchanged', { places: unchanged.map(({ where, count: n }) => `${nameOf(where)} ×${n}`).join(', ') })}
          </p>
        )}
        <ErrorLine answer={outcome === 'pending' || answer?.ok === false ? answer : outcome} />
      </div>
    </Dialog>
  )
}
