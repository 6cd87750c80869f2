// A request does not carry the messages' sources, so what DSH adds to a conversation is known by how DSH words it.

const STANDING = {
  instructions: /^<system-reminder>\s.*instructions from:/is,
  runtime: /^Current runtime context/,
  skills: /^<system-reminder>\s.*<available_skills>/s,
  time: /^Time sampled while preparing/,
}

export const standingKind = (text: string): string | undefined =>
  Object.entries(STANDING).find(([, wording]) => wording.test(text))?.[0]

/** What DSH writes before an image, and in the place of a file or of an image that it has offloaded. */
const ATTACHMENTS: [wording: RegExp, short: string][] = [
  [/Image [^\n]*?; request preview \d+x\d+px\..*?(?:may differ\.(?: Copy to .*? before editing\.)?)/g, ''],
  [/\[File "(.*?)" \(\d+ bytes, .*?\.\]/g, '[file $1] '],
  [/\[image omitted to fit .*?\.\]/g, '[image omitted] '],
]

export const shortenAttachments = (text: string): string =>
  ATTACHMENTS.reduce((rest, [wording, short]) => rest.replaceAll(wording, short), text)

interface Part {
  type: string
  text?: string
}

const isAttachment = ({ text }: Part): boolean =>
  text === undefined || ATTACHMENTS.some(([wording]) => text.search(wording) === 0)

const isStanding = ({ text = '' }: Part): boolean => standingKind(text) !== undefined

/** The plugin quotes the messages of an expanded summary in one, each under its speaker. */
const isQuote = ({ text = '' }: Part): boolean => /^\[(user|assistant|tool result|system|developer)\]\n/.test(text)

/** A prompt is its attachments and then its text. A summary runs to its closing tag. */
function goesOn(prompt: Part[], next: Part): boolean {
  const text = prompt.map((part) => part.text ?? '').join('')
  if (text.split('<compacted-summary>').length > text.split('</compacted-summary>').length) return true
  if (prompt.some(isQuote)) return isQuote(next) || isAttachment(next)
  return prompt.every(isAttachment) && !isStanding(next)
}

/** The messages that a run of blocks was joined from. */
export function partPrompts<Block extends Part>(blocks: Block[]): Block[][] {
  const prompts: Block[][] = []
  for (const block of blocks) {
    const last = prompts.at(-1)
    if (last && goesOn(last, block)) last.push(block)
    else prompts.push([block])
  }
  return prompts
}

/** A request's text without the clock in DSH's notes of the time, for comparing two conversations. */
export const timeless = (raw: string): string =>
  raw.replace(/(?<=Time sampled[^:]{0,60}: )[^[]*|(?<=Elapsed since[^:]{0,60}: )[^.]*/g, '')
