/**
 * The one way in which the page writes. A move of the head is previewed first, and the user gets one question when it
 * would stop the running turn, hide many turns or leave files behind.
 */
import type { Answer, Failure, WriteAnswer, WriteInput, WriteName } from '../../api/contract.ts'
import { openDialog } from './dialogs.tsx'
import { type FilesWanted, fileHabitOf, hasFilesDue, isInDoubt } from './files/choice.ts'
import { Question } from './Question.tsx'
import { cellPerStore, type Store } from './store.ts'
import { COMMON, t } from './strings.ts'
import { isGone, rowOf } from './visibility.ts'

export type Write = { [Name in WriteName]: [route: Name, input: WriteInput<Name>] }[WriteName]

export interface Asking {
  /** Names the action on the question's button, where the route's own verb does not. */
  verb?: string
  /** What the user has to hear first. With it there is always a question. */
  caution?: string
  /** The user has seen a preview, as in History. The only question left is about files, and every move asks it. */
  previewed?: boolean
  /** The move is made for its files too, so they are asked about now, and not left to the banner. */
  withFiles?: boolean
  /** It may have been a stray key, so it is asked about when files would change with it. */
  byKey?: boolean
  /** The first message that a change of version hides. */
  from?: number
}

export const MANY_TURNS = 5

/** From this seq on, the chat has too few turns to ask about. It is Infinity while a turn runs. */
export const nearEndOf = cellPerStore(Number.POSITIVE_INFINITY)

type Move = { [Name in WriteName]: `verb-${Name}` extends keyof typeof COMMON ? Name : never }[WriteName]

/** Each operation that can move the head unawares has a verb, for the button of its question. */
const isMove = (route: WriteName): route is Move => `verb-${route}` in COMMON

const DECLINED: Failure = { ok: false, code: 'declined', error: '' }

/** Whoever has agreed to page away from many turns knows it the next time. */
const pagesFreely = new WeakSet<Store>()

/** Most moves are made at the end of the chat, and need not wait for a preview. */
function isNearEnd(store: Store, seq = -1): boolean {
  const snapshot = store.getSnapshot()
  return !isGone(snapshot, seq) && rowOf(snapshot, seq) >= nearEndOf(store).getSnapshot()
}

/** Resolves to what the request adds about files, or to why it is not sent. */
async function consent(store: Store, [route, input]: Write, asking: Asking): Promise<Answer<{ wanted: FilesWanted }>> {
  if (!isMove(route)) return { ok: true, wanted: {} }
  const habit =
    input.files === undefined ? await fileHabitOf(store, route, asking.previewed || asking.withFiles) : 'leave'
  if (habit === 'leave' && isNearEnd(store, route === 'mark' ? input.seq : asking.from)) return { ok: true, wanted: {} }

  const unasked = habit === 'take' ? { files: true } : {}
  const takesBack = route === 'undo' || route === 'redo'
  // Without `files`, the undo of a run would list only its own restores.
  const asksOfRun = takesBack && habit === 'ask'
  const read = (path?: string) =>
    store.preview(route, { ...input, ...(asksOfRun ? { files: true } : unasked), ...{ path } })
  const answer = await read()
  if (!answer.ok) return answer
  const { preview } = answer
  const paging = route === 'select'
  const hidesMany = preview.hiddenTurns >= MANY_TURNS && !(paging && pagesFreely.has(store))
  const surprises = !asking.previewed && (preview.stopsTurn || hidesMany)
  const isTry = route === 'resume-run' || 'tries' in input
  const goAlong = preview.movesFiles && !asksOfRun
  const offersFiles = goAlong ? !takesBack && isInDoubt(preview, isTry) : habit === 'ask' && hasFilesDue(preview)
  const listsFiles = goAlong && takesBack && (preview.stops !== undefined || (asking.byKey && preview.files.length > 0))
  if (!surprises && !offersFiles && !listsFiles && !asking.caution) return { ok: true, wanted: unasked }

  const verb = asking.verb ?? t(`verb-${route}`)
  const wanted = await new Promise<FilesWanted | null>((resolve) =>
    openDialog(store, (close) => (
      <Question
        {...{ verb, preview, hidesMany, listsFiles }}
        caution={asking.caution}
        readFiles={offersFiles ? read : undefined}
        onAnswer={(chosen) => {
          close()
          resolve(chosen && (offersFiles ? chosen : unasked))
        }}
      />
    )),
  )
  if (wanted && paging && hidesMany) pagesFreely.add(store)
  return wanted ? { ok: true, wanted } : DECLINED
}

/** Asks if need be, and writes. A refusal is the caller's to show. Its `error` is empty when the user declined. */
export async function write<Name extends WriteName>(
  store: Store,
  route: Name,
  input: WriteInput<Name>,
  asking: Asking = {},
): Promise<Answer<WriteAnswer<Name>>> {
  const agreed = await consent(store, [route, input] as Write, asking)
  if (!agreed.ok && agreed.code === 'takes-no-images')
    return write(store, route, { ...input, withoutImages: true }, { ...asking, caution: t('noImages') })
  if (!agreed.ok) return agreed
  const revision = store.getSnapshot().state?.revision
  const answer = await store.send(route, { ...input, ...agreed.wanted })
  if (answer.ok && route === 'select' && answer.revision === revision) store.inform(t('alreadyHere'))
  if (answer.ok && 'wholeTurn' in answer && answer.wholeTurn) store.fail(t('wholeTurn'))
  return answer
}

/** Like `write`, and shows a refusal as a notice. */
export async function perform<Name extends WriteName>(
  store: Store,
  route: Name,
  input = {} as WriteInput<Name>,
  asking: Asking = {},
): Promise<Answer<WriteAnswer<Name>>> {
  const answer = await write(store, route, input, asking)
  if (!answer.ok && answer.error) store.fail(answer.error)
  return answer
}
