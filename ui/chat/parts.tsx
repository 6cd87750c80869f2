/** What several kinds of row share. */
import { MarkdownText } from '@deepseek-ai/dsh-client-ui-primitives'
import type { Role } from '../../api/contract.ts'
import { MessageEditor, type Sequel } from '../core/parts/MessageEditor.tsx'
import type { WrapperProps } from '../core/plugin.tsx'
import type { Part } from '../core/store.ts'
import { useSelect } from '../core/use.ts'
import { isGone } from '../core/visibility.ts'
import { type Block, type NodeProps, textOf } from '../dsh/nodes.ts'
import { masked } from '../dsh/secrets.ts'
import type { RowPlan } from './layout.ts'
import type { RowMessage } from './message.ts'
import { t } from './strings.ts'

export type RowProps<Data> = WrapperProps<NodeProps<Data>> & { plan: RowPlan }

const ROUTES = { resend: 'regenerate', goOn: 'regenerate', carryOn: 'continue' } as const

interface EditorProps {
  message: RowMessage
  part: Part
  blocks: readonly Block[]
  sequel?: keyof typeof ROUTES | false
}

export function RowEditor({ message, part, blocks, sequel: name }: EditorProps) {
  const gone = useSelect(message.store, (snapshot) => message.has(part) && isGone(snapshot, message.seq))
  if (!message.has(part) || message.partial || gone) return null
  const sequel: Sequel | undefined = name ? { label: t(name), route: ROUTES[name] } : undefined
  const { store, seq, close } = message
  const initial = textOf(blocks, part === 'reply' ? 'text' : 'reasoning')
  return <MessageEditor {...{ store, seq, part, initial, sequel }} onClose={() => close(part)} />
}

/** A text that DSH has no row for: it is in the other role now, or its step had no text. */
export function Spoken({ as, text }: { as: Role; text: string }) {
  if (as === 'user') return <div className="retcon-bubble">{masked(text)}</div>
  const code = { copyLabel: t('copy'), copiedLabel: t('copied') }
  return <MarkdownText text={text} labels={{ code, footnotes: t('footnotes') }} />
}
