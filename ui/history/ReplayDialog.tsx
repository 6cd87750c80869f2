import { Checkbox } from '@deepseek-ai/dsh-client-ui-primitives'
import { useMemo } from 'react'
import type { TreeNode } from '../../api/contract.ts'
import type { TurnDialogProps } from '../core/actions.ts'
import { closeDialogs } from '../core/dialogs.tsx'
import { RunDialog } from '../core/parts/RunDialog.tsx'
import { ErrorLine } from '../core/parts/TextButton.tsx'
import { useSelect, useToggles } from '../core/use.ts'
import { masked } from '../dsh/secrets.ts'
import { pointAt } from './points.ts'
import { useTree } from './reads.ts'
import { replayAt, runOf } from './replays.ts'
import { t } from './strings.ts'

/** A run takes no more, and a longer list would only stall the page. */
const MOST_LISTED = 201

export function ReplayDialog({ store, target, onClose }: TurnDialogProps) {
  const { answer, points } = useTree(store)
  const point = useMemo(() => pointAt(points, target), [points, target])
  const replay = useMemo(() => point && replayAt(point), [point])
  const { inPlace = false, own, later = [] } = replay ?? {}
  const isReplyChanged = useSelect(store, ({ changes }) => changes.has(point?.reply?.seq ?? -1))
  const [toggled, toggle] = useToggles()
  // A reply that the user has changed is what the later prompts are to be asked after.
  const sendsOwn = inPlace ? !isReplyChanged : later.length === 0
  const isTicked = (prompt: TreeNode) => (prompt !== own || sendsOwn) !== toggled.has(prompt.node)
  const listed = [own ?? [], later].flat().slice(0, MOST_LISTED)
  const ticked = listed.filter(isTicked)

  return (
    <RunDialog
      {...{ store, onClose }}
      title={t('replay')}
      run={replay && runOf(replay, ticked)}
      calls={ticked.length}
      onStart={() => closeDialogs(store)}
    >
      {answer?.ok && <p>{t(listed.length === 0 ? 'noLater' : inPlace ? 'replayInPlace' : 'replayAtEnd')}</p>}
      <ErrorLine answer={answer} />
      <ul className="retcon-prompts">
        {listed.map((prompt) => (
          <li key={prompt.node}>
            <Checkbox
              label={`${prompt.position}. ${masked(prompt.preview)}`}
              checked={isTicked(prompt)}
              disabled={inPlace && prompt !== own}
              onChange={() => toggle(prompt.node)}
            />
          </li>
        ))}
      </ul>
    </RunDialog>
  )
}
