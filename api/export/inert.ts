/**
 * Makes one message safe to stand in a Markdown document beside others. Its text stays as it was typed unless a parser
 * finds that it would reach beyond itself: by raw HTML, a picture or link that a viewer would load or run, a heading
 * that passes for a turn, a definition, or a block that it leaves open. Such a text is mended and parsed again, and
 * if that did not help it becomes a code block.
 */
import type { Env, MarkdownIt, Token } from 'markdown-it'

// The build would move a static import to the top of the bundle, although this file is loaded on first use.
const { default: markdownIt } = await import('markdown-it')

/** The parser skips what is nested deeper, so it could not vouch for that. */
const DEEPEST = 40

function parserOf(html: boolean): MarkdownIt {
  const parser = markdownIt({ html, maxNesting: DEEPEST })
  // Escaped characters then stay apart from the text around them.
  parser.disable('text_join')
  parser.validateLink = () => true
  return parser
}

/** A table's cells end where a code span would not, so viewers with and without tables can see different HTML. */
const VIEWERS = [parserOf(true), parserOf(true).disable('table')]

/** Reads HTML and definitions as paragraphs, as they will be read once they are escaped. */
const MENDER = parserOf(false).disable('reference')

/** `speakers` are the headings of turns. They are of the second level, and no message gets one of the first two. */
export function inert(message: string, speakers: readonly string[]): string {
  const text = linesOf(message).join('\n')
  const isSpeaker = (title: string): boolean => speakers.some((speaker) => lettersOf(speaker) === lettersOf(title))
  const isSafe = (candidate: string): boolean => VIEWERS.every((viewer) => staysInside(viewer, candidate, isSpeaker))
  if (isSafe(text)) return text
  const mended = mend(text, isSpeaker)
  return isSafe(mended) ? mended : fenced(text)
}

/** Some parsers also end a line at Unicode's separators. */
export const linesOf = (text: string): string[] => text.split(/\r\n|[\r\n\u2028\u2029]/)

/** The fence is longer than any in the text. */
export function fenced(text: string, language = ''): string {
  const longest = (text.match(/`{3,}/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2)
  const fence = '`'.repeat(longest + 1)
  return `${fence}${language}\n${text}\n${fence}`
}

/** A name, on one line and without any markup. */
export const literal = (name: string): string => name.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>&|~]/g, '\\$&')

const lettersOf = (title: string): string => title.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '')

const isHarmlessLink = (address: string): boolean => /^(https?:|mailto:|[^:]*$|[^:]*[/?#])/i.test(address)

/** Parsers differ on what else a tag needs, such as which spaces may follow its name. */
const ALMOST_A_TAG = /<[a-z!?/]/i

function staysInside(viewer: MarkdownIt, text: string, isSpeaker: (title: string) => boolean): boolean {
  const found: Env = {}
  const tokens = viewer.parse(`${text}\n\n# next`, found)
  const [next] = tokens.splice(-3)
  const passesForTurn = (token: Token, at: number): boolean =>
    token.type === 'heading_open' && (token.tag < 'h3' || isSpeaker(shownText(tokens[at + 1])))
  const reachesOut = (token: Token): boolean =>
    ['html_block', 'html_inline', 'image'].includes(token.type) ||
    (token.type === 'text' && ALMOST_A_TAG.test(token.content)) ||
    token.level >= DEEPEST - 2 ||
    !isHarmlessLink(String(token.attrGet('href') ?? '')) ||
    (token.children ?? []).some(reachesOut)
  return next?.type === 'heading_open' && !found.references && !tokens.some(passesForTurn) && !tokens.some(reachesOut)
}

const shownText = (inline: Token | undefined): string => (inline?.children ?? []).map(({ content }) => content).join('')

/** First what has to stay as it is: an escape, a code span, a web address in angle brackets. Then what is escaped. */
const INLINE =
  /(\\.|(?<!`)(`+)(?!`).*?(?<!`)\2(?!`)|<https?:\/\/[^\s<>]*>)|<|(?<=!)\[|(?<=\]):|(?<=\])\((?!https?:|mailto:)(?=\s*<?[^\s)/]*:)/gs

function mend(text: string, isSpeaker: (title: string) => boolean): string {
  const lines = text.split('\n')
  const tokens = MENDER.parse(`${text}\n\n### next`, {})
  const last = tokens.at(-1)
  const demotes = tokens.some(({ type, tag }) => type === 'heading_open' && tag < 'h3')
  function rewrite([from, to]: [number, number], change: (block: string) => string): void {
    if (from >= lines.length) return
    for (const [at, line] of change(lines.slice(from, to).join('\n')).split('\n').entries()) lines[from + at] = line
  }
  for (const [at, { type, map, markup }] of tokens.entries()) {
    if (!map) continue
    if (['paragraph_open', 'heading_open', 'tr_open'].includes(type))
      rewrite(map, (block) => block.replace(INLINE, (match, kept) => kept ?? `\\${match}`))
    if (type !== 'heading_open') continue
    if (!markup.startsWith('#')) rewrite(map, (block) => block.replace(/[=-]+\s*$/, '\\$&'))
    else if (isSpeaker(shownText(tokens[at + 1]))) rewrite(map, (line) => line.replace('#', '\\#'))
    else if (demotes) rewrite(map, (line) => line.replace(markup, `${markup}##`.slice(0, 6)))
  }
  return [...lines, ...(last?.type === 'fence' ? [last.markup] : [])].join('\n')
}
