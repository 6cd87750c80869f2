import { t as chat } from '../chat/strings.ts'
import { language } from '../language.ts'
import { contentOf, type Excerpt, type Item, isEntry, type Message, PREVIEW_LENGTH } from './items.ts'
import { count, t } from './strings.ts'

export const roleOf = ({ kind, role }: Message): string =>
  t(kind === 'result' ? 'tool' : role === 'assistant' ? 'assistant' : role === 'user' ? 'user' : 'system')

/** What is special about a message: its kind, its state, and that the model changed it. */
export function Tags({ message }: { message: Message }) {
  const { kind, state, author } = message
  return (
    <>
      {kind !== 'prompt' && kind !== 'reply' && kind !== 'result' && <small>{t(kind)}</small>}
      {state !== 'original' && (
        <small data-changed>
          {state === 'pruned' ? t(state) : chat(author === 'model' ? `${state}ByModel` : state)}
        </small>
      )}
    </>
  )
}

interface Props {
  item: Item
  excerpt?: Excerpt | null
  /** The tokens of the largest entry, whose bar is full. */
  largest: number
}

export function Line({ item: { message, operation }, excerpt, largest }: Props) {
  const seq = message?.seq ?? operation?.seq
  const [before, match, after] = excerpt ?? [contentOf(message).slice(0, PREVIEW_LENGTH)]
  const preview = (
    <p>
      {before}
      {match && <mark>{match}</mark>}
      {after}
    </p>
  )
  return (
    <>
      <code>{seq}</code>
      {operation ? (
        <>
          <b>{chat(`did-${operation.op}`)}</b>
          {preview}
          {operation.undone && <small data-changed>{t('undone')}</small>}
          <small>{t(operation.author === 'model' ? 'model' : 'you')}</small>
          <time>
            {new Date(operation.time).toLocaleString(language.getSnapshot(), {
              dateStyle: 'short',
              timeStyle: 'short',
            })}
          </time>
        </>
      ) : (
        message && (
          <>
            <b>
              <i data-part={message.kind} />
              {roleOf(message)}
            </b>
            {preview}
            <Tags message={message} />
            {isEntry(message) && (
              <>
                <span className="retcon-bar">
                  <i data-part={message.kind} style={{ width: `${(100 * message.tokens) / largest}%` }} />
                </span>
                <data value={message.tokens}>{count(message.tokens)}</data>
              </>
            )}
          </>
        )
      )}
    </>
  )
}
