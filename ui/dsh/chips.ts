/** Mentions as DSH's composer shows them. A chip is sent as its text, so one that is missed costs only its looks. */

export interface Chip {
  source: string
  ref: string
  label: string
  appearance?: string
  clipboardText: string
}

export interface PlacedChip extends Chip {
  offset: number
  length: number
}

export interface MentionedSession {
  sessionId: string
  label: string
}

/** A session with its label, a quoted path, or a plain one less the punctuation of its sentence. */
const MENTION =
  /@\[((?:\\.|[^\\\]])*)\]\(dsh-session:[\w-]+\)|(?<!\S)@(?:"([^"\n]+?)(?:"|(?<=\/)(?!\S))|([^\s"，。；：！？]*[^\s"，。；：！？.,;:!?]))/g

/** Finds any of the texts as a whole word, the longest first. */
function anyOf(texts: string[]): RegExp {
  const escaped = texts.sort((a, b) => b.length - a.length).map((text) => text.replace(/[^\w\s]/g, '\\$&'))
  return new RegExp(`(?:${escaped.join('|') || '[]'})(?!(?<=\\w)\\w)`, 'g')
}

/** DSH logs the mention of a session as its label alone. This gives the text as it was sent. */
export function withSessions(text: string, sessions: readonly MentionedSession[]): string {
  const unused = [...sessions]
  return text.replace(anyOf(sessions.map(({ label }) => `@${label}`)), (mention) => {
    const at = unused.findIndex(({ label }) => mention === `@${label}`)
    const [session] = at < 0 ? sessions.filter(({ label }) => mention === `@${label}`) : unused.splice(at, 1)
    const { sessionId, label } = session as MentionedSession
    const bytes = String.fromCharCode(...new TextEncoder().encode(JSON.stringify(sessionId)))
    const id = btoa(bytes).replace(/=/g, '').replace(/\+/g, '-').replace(/\//g, '_')
    return `@[${label.replace(/[\\\]]/g, '\\$&')}](dsh-session:${id})`
  })
}

export function chipsIn(text: string): Chip[] {
  return Array.from(text.matchAll(MENTION), ([ref, title, quoted, path = quoted ?? '']) => ({
    source: 'reference',
    ref,
    label: title?.replace(/\\(.)/g, '$1') ?? path.replace(/^.*\/(?=.)/, ''),
    appearance: title !== undefined ? 'session' : path.endsWith('/') ? 'folder' : 'file',
    clipboardText: ref,
  }))
}

export function placeChips(text: string, chips: readonly Chip[]): PlacedChip[] {
  const byText = new Map(chips.map((chip) => [chip.clipboardText, chip]))
  return Array.from(text.matchAll(anyOf([...byText.keys()])), ({ 0: found, index }) => ({
    ...(byText.get(found) as Chip),
    offset: index,
    length: found.length,
  }))
}

/** With the caret at the end of an `@` or `/` word, DSH opens a picker that takes Enter. It trims what it sends. */
export const withoutPicker = (text: string): string => (/[@/]/.test(text.split(/\s/).at(-1) ?? '') ? `${text} ` : text)
