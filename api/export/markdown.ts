import type { SaidMessage } from '../../projection/index.ts'
import { fenced, inert, linesOf, literal } from './inert.ts'

/** A picture with its bytes, in base64. */
export interface Picture {
  mediaType: string
  data: string
}

const HEADINGS: Record<SaidMessage['kind'], string> = {
  prompt: 'User',
  reply: 'Assistant',
  result: 'Tool result',
  summary: 'Summary',
  report: 'Report',
}

const SPEAKERS = Object.values(HEADINGS)

/** `pictures` are by the id of their attachment. One that is missing there is only named, as a file is. */
export function sectionOf(message: SaidMessage, pictures: ReadonlyMap<string, Picture>): string {
  const { kind, text, reasoning, calls, attachments } = message
  const attached = attachments.map(({ type, attachment: { attachmentId, name = type } }) => {
    const picture = pictures.get(attachmentId)
    return picture
      ? `![${literal(name)}](data:${picture.mediaType};base64,${picture.data})`
      : `Attached: ${literal(name)}`
  })
  const parts = [
    `## ${HEADINGS[kind]}`,
    reasoning && inert(`> ${linesOf(reasoning).join('\n> ')}`, SPEAKERS),
    kind === 'result' ? fenced(text) : inert(text, SPEAKERS),
    ...attached,
    ...calls.map((call) => `Calls ${nameOfTool(call.name)}:\n\n${fenced(call.arguments, 'json')}`),
  ]
  return `${parts.filter(Boolean).join('\n\n')}\n`
}

/** A model can call a tool by any name. */
const nameOfTool = (name: string): string => (/^[\w.-]+$/.test(name) ? `\`${name}\`` : literal(name))
