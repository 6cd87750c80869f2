import { useEffect, useState } from 'react'
import type { MessageDetail } from '../../api/contract.ts'
import type { Store } from '../core/store.ts'
import { useSelect } from '../core/use.ts'
import { drawnIn } from '../core/visibility.ts'
import { perform } from '../core/write.tsx'
import { inRanges } from '../dsh/ranges.ts'
import { type Panel, panelsOf, setPanel } from './panels.ts'

/** A message in full, as of `stamp`. Without a stamp nothing is read. */
export function useDetail(store: Store, seq: number, stamp: number | undefined): MessageDetail | undefined {
  const [read, setRead] = useState<{ stamp: number; detail: MessageDetail }>()
  useEffect(() => {
    if (stamp === undefined) return
    let wanted = true
    void store.detail(seq, stamp).then((answer) => {
      if (!answer.ok) store.fail(answer.error)
      else if (wanted) setRead({ stamp, detail: answer })
    })
    return () => {
      wanted = false
    }
  }, [store, seq, stamp])
  return read && read.stamp === stamp && read.detail.seq === seq ? read.detail : undefined
}

/** All that a row needs to know of its message. `logged` is undefined until the message is in the log. */
export function useMessage(store: Store, logged: number | undefined) {
  const seq = useSelect(store, (snapshot) => drawnIn(snapshot, logged ?? -1))
  const panels = useSelect(panelsOf(store), (all) => all[seq])
  const listed = useSelect(store, (snapshot) => snapshot.changes.get(seq))
  const detail = useDetail(store, seq, listed?.cut ? listed.stamp : undefined)
  const writable = useSelect(store, (snapshot) => snapshot.writable) && logged !== undefined
  return {
    store,
    seq,
    change:
      listed && detail
        ? { ...listed, reply: listed.reply && detail.reply, reasoning: listed.reasoning && detail.reasoning }
        : listed,
    /** What a change has done to it, which Restore takes back. A new version's own text is no change. */
    mark: listed?.state === 'continued' || listed?.state === 'reworded' ? undefined : listed?.state,
    /** Its texts are still cut, so they must not be edited yet. */
    partial: !!listed?.cut && !detail,
    writable,
    pinned: useSelect(store, ({ pinned }) => pinned.has(seq)),
    /** The provider would refuse other reasoning. */
    signed: useSelect(store, ({ state }) => inRanges(state?.signed, seq)),
    /** Its reasoning is no longer sent. */
    unsent: useSelect(store, ({ state }) => inRanges(state?.unsent, seq)),
    /** The JSON of a call whose arguments were edited. */
    argumentsOf(callId: string): string | undefined {
      const edited = listed?.arguments?.[callId]
      return edited && listed.cut ? (detail?.calls.find(({ id }) => id === callId)?.arguments ?? '{}') : edited
    },
    has: (panel: Panel) => !!panels?.includes(panel),
    open: (panel: Panel) => setPanel(store, seq, panel, true),
    close: (panel: Panel) => setPanel(store, seq, panel, false),
    restore: () => void perform(store, 'restore', { seq, lastChange: true }),
  }
}

export type RowMessage = ReturnType<typeof useMessage>
