/** What several kinds of row share. */
import { MarkdownText } from '@deepseek-ai/dsh-client-ui-primitives'
import type { Role } from '../../api/contract.ts'
import { type Block, type NodeProps, textOf } from '../dsh/nodes.ts'
import type { WrapperProps } from '../plugin.tsx'
import { MessageEditor } from '../shared/MessageEditor.tsx'
import type { Part } from '../store.ts'
import type { Message } from './message.ts'
import { t } from './strings.ts'

export type RowProps<Data> = WrapperProps<NodeProps<Data>>

export function RowEditor({ message, part, blocks }: { message: Message; part: Part; blocks: readonly Block[] }) {
  if (message.editing !== part) return null
  return (
    <MessageEditor
      store={message.store}
      seq={message.seq}
      part={part}
      initial={textOf(blocks, part === 'reply' ? 'text' : 'reasoning')}
      draft={message.drafts[part]}
      onClose={() => message.closeEditor(part)}
    />
  )
}

/** A text that DSH has no row for: it is in the other role now, or its step had no text. */
export function Spoken({ as, text }: { as: Role; text: string }) {
  if (as === 'user') return <div className="retcon-bubble">{text}</div>
  const code = { copyLabel: t('copy'), copiedLabel: t('copied') }
  // Newer hosts take `labels`.
  return <MarkdownText text={text} codeLabels={code} labels={{ code, footnotes: t('footnotes') }} />
}
