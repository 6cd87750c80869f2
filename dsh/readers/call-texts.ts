/** DSH and the file store keep texts of a call's arguments, such as a command. Wherever one is shown, it follows its call. */
import { blocksOf, type LoggedMessage, type Message, type Perspective } from '../../projection/index.ts'
import { argumentsOf, type Start } from '../follow/work-log.ts'

export const GONE = '[removed]'
const LABEL_LENGTH = 200

const callIn = (message: Message, id: string | undefined) =>
  blocksOf(message, 'tool-call').find((call) => call.id === id)

function textsOf(call: ReturnType<typeof callIn>): Record<string, unknown> {
  const texts = argumentsOf(call)
  return call?.name === 'terminal_send' ? { label: `${texts.sessionId}: ${texts.text}` } : texts
}

/** A text that is no argument itself, as a command that code has run, goes with any change of the call. */
export function asCallReads(
  view: Perspective,
  step: LoggedMessage | undefined,
  id: string | undefined,
  text: string,
): string {
  if (!step) return text
  if (view.layerOf(step)?.state === 'deleted') return GONE
  const [logged, read] = [callIn(step.stored, id), callIn(view.read(step), id)]
  if (logged?.arguments === read?.arguments) return text
  const [then, now] = [textsOf(logged), textsOf(read)]
  const wording = now[Object.keys(then).find((key) => then[key] === text) ?? '']
  return typeof wording === 'string' ? wording : GONE
}

/** The texts of some background work, each with its present wording. */
export function workTexts(view: Perspective, start: Start): [old: string, now: string][] {
  const { seq, callId, texts } = start.origin ?? start
  const step = view.state.timeline.headAt(seq).nearest(({ stored }) => callIn(stored, callId) !== undefined).logged
  return texts.filter(Boolean).map((text) => [text, asCallReads(view, step, callId, text)])
}

export function workLabel(view: Perspective, start: Start): string {
  const [, label = ''] = workTexts(view, start)[0] ?? []
  return label.replace(/\s+/g, ' ').trim().slice(0, LABEL_LENGTH)
}
