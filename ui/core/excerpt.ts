/** A text around its first match: before, the match, after. */
export type Excerpt = [string, string, string]

const LEAD = 12

/** So that the match shows in a narrow row. */
export function leadOf(before: string): string {
  const characters = Array.from(before)
  return characters.length > LEAD ? `…${characters.slice(-LEAD).join('')}` : before
}

/** Searches the previews at once, whatever the letter case and spacing. The host finds the rest. Null for a blank query. */
export function finderOf(query: string): ((text: string) => Excerpt | undefined) | null {
  const words = query.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&').match(/\S+/g)
  if (!words) return null
  const pattern = new RegExp(words.join('\\s+'), 'iu')
  return (text) => {
    const match = pattern.exec(text)
    return match ? [text.slice(0, match.index), match[0], text.slice(match.index + match[0].length)] : undefined
  }
}
