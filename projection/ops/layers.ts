/** What the operations that reword a message share. */
import { blocksOf, textOf } from '../log/message.ts'
import type { Change } from '../state/change.ts'
import type { LoggedMessage } from '../state/logged.ts'
import { addsNothing, type Layer, type Overlay, roleOf } from '../state/overlay.ts'
import type { Perspective } from '../state/perspective.ts'
import type { Folding } from './operation.ts'

/**
 * A layer builds on the one that applies, so that editing a retracted or deleted message brings back none of its
 * reasoning, images or tool calls. It lies right over that one, under those of ranges that only other versions hold.
 */
function laidOver(view: Perspective, logged: LoggedMessage, layer: Layer): [LoggedMessage, Overlay] {
  const overlay = view.overlayOf(logged)
  const before = view.layerIn(overlay)
  const at = before ? overlay.layers.lastIndexOf(before) + 1 : 0
  const range = layer.range ?? before?.range
  return [logged, { ...overlay, layers: overlay.layers.toSpliced(at, 0, range ? { ...layer, range } : layer) }]
}

/** A message that takes overlays, by the id in a record. */
export function rewordable({ state }: Perspective, id: string): LoggedMessage | undefined {
  const logged = state.messages.byId(id)
  return logged?.kind === 'standing' || logged?.kind === 'silent' ? undefined : logged
}

/** The change that lays one layer over a record's target. `next` gets what the layer says if it only adds to the last. */
export function reword(
  { view, author }: Pick<Folding, 'view' | 'author'>,
  { target, placeholder }: { target: string; placeholder: string },
  next: (edited: Layer, logged: LoggedMessage) => Layer,
): Change | undefined {
  const logged = rewordable(view, target)
  if (!logged) return undefined
  const [before, own] = [view.layerOf(logged), { state: 'edited', author, placeholder } as const]
  return { overlays: [laidOver(view, logged, next(before ? { ...wordingIn(before), ...own } : own, logged))] }
}

const wordingIn = ({ alike: _, cleared: __, ...layer }: Layer): Layer => layer

/** Joins the changes of several messages. Undefined if one of them is. */
export function allOf(changes: readonly (Change | undefined)[]): Change | undefined {
  return changes.every((change) => change !== undefined)
    ? { overlays: changes.flatMap(({ overlays = [] }) => overlays) }
    : undefined
}

export const deleted = ({ author, placeholder }: Layer, logged: LoggedMessage): Layer => ({
  state: 'deleted',
  author,
  placeholder,
  reply: placeholder,
  role: roleOf(logged),
})

export const retracted = (edited: Layer, logged: LoggedMessage): Layer => ({
  ...edited,
  state: 'retracted',
  reply: edited.placeholder,
  reasoning: '',
  removedImages: blocksOf(logged.message, 'image').map((_, index) => index),
})

export function rewritten(edited: Layer, logged: LoggedMessage, reply: string, role = roleOf(logged, edited)): Layer {
  const { state, author, placeholder } = edited
  return { state, author, placeholder, reply, role: logged.kind === 'result' ? 'user' : role }
}

export const saysNothingNew = (view: Perspective, { overlays = [] }: Change): boolean =>
  overlays.every(([logged, overlay]) => {
    const layer = view.layerIn(overlay)
    return layer !== undefined && addsNothing(logged.latest, layer, view.layerOf(logged))
  })

/** The context of a prompt that a new text no longer asks for. Undefined when that is as the prompt has it now. */
export function unmentioned(view: Perspective, prompt: LoggedMessage, text: string): string[] | undefined {
  if (prompt.kind !== 'prompt') return undefined
  const ids = view.state.messages.contextOf(prompt).flatMap(({ id, stored, owner = prompt }) => {
    const isGone = (mention: string): boolean =>
      mentionsIn(textOf(owner.message), mention) && !mentionsIn(text, mention)
    const { name, references = [] } = stored.source
    return [...(name ? [`/${name}`] : []), ...references.map(({ label }) => `@${label}`)].some(isGone) ? [id] : []
  })
  return ids.length > 0 || view.layerOf(prompt)?.without?.length ? ids : undefined
}

/** `/greet` is not mentioned by `/greet-all`. */
const mentionsIn = (text: string, mention: string): boolean =>
  text
    .split(mention)
    .slice(1)
    .some((after) => !/^[a-z0-9-]/.test(after))
