/** Surfaces do not import each other. One offers actions at a place, and the one that draws that place lists them. */

import type { Pager, Role } from '../../api/contract.ts'
import type { DialogProps } from './dialogs.tsx'
import type { Translate } from './language.ts'
import type { IconName } from './parts/Icon.tsx'
import type { Store } from './store.ts'
import type { Write } from './write.tsx'

export interface Action {
  icon: IconName
  label: string
  /** What it does, for a menu's second line. */
  hint?: string
  /** A menu draws a line above it. */
  startsGroup?: boolean
  /** The move that it makes, which History previews. */
  write?: Write
  run(): unknown
}

/** The action whose label is the string `name`, and whose hint is `nameHint`. */
export const actionOf = <Name extends string>(
  t: Translate<NoInfer<Name | `${Name}Hint`>>,
  name: Name,
  icon: IconName,
  run: Action['run'],
): Action => ({ icon, label: t(name), hint: t(`${name}Hint`), run })

/** A turn of any branch. */
export interface TurnSubject {
  /** The node of its first message. A turn that was kept has the same seq on several branches. Only History knows it. */
  start?: string
  /** What names this version of it in a request. */
  target: { seq: number } | { node: string }
  visible: boolean
  /** It has other versions, or lies on a branch that was left. */
  isAlternative: boolean
  /** In History: some turn of the session has changed a file. */
  anyFiles?: boolean
}

export type TurnDialogProps = DialogProps & Pick<TurnSubject, 'target'>

/** Each place, and what its actions are about. */
interface Places {
  /** The header's menu, which the Context tab repeats. `query` is what that tab is searched for. */
  header: { query?: string }
  /** The menu of a prompt or a reply in the chat. */
  message: { seq: number; role: Role }
  /** A prompt's menu, and History. */
  turn: TurnSubject
  pager: { pager: Pager }
  banner: object
}

export type Place = keyof Places
export type Offer<At extends Place> = (subject: Places[At] & { store: Store }) => (Action | false | undefined)[]

const offers: { [At in Place]: Set<Offer<At>> } = {
  header: new Set(),
  message: new Set(),
  turn: new Set(),
  pager: new Set(),
  banner: new Set(),
}

/** Returns what takes the offer back. */
export function offerActions<At extends Place>(place: At, offer: Offer<At>): () => void {
  offers[place].add(offer)
  return () => offers[place].delete(offer)
}

/** In the order in which client.ts registers the surfaces. */
export const actionsAt = <At extends Place>(place: At, subject: Parameters<Offer<At>>[0]): Action[] =>
  [...offers[place]].flatMap((offer) => offer(subject)).filter((action) => !!action)
