/** The tool calls of a conversation, under the names by which the workspace knows them. */
import { resolve } from 'node:path'
import {
  blocksOf,
  isFailure,
  type LoggedMessage,
  type Node,
  type Perspective,
  pathNamedBy,
} from '../../projection/index.ts'
import { pathIn } from '../../workspace/paths.ts'
import type { CrossedCall } from '../../workspace/restore/steps.ts'
import { asCallReads } from '../readers/call-texts.ts'
import { callKey, isCommand, mayWrite } from './tools.ts'

type Messages = readonly (LoggedMessage | undefined)[]

/** A call that may have written. */
export interface Call {
  key: string
  /** The provider's. */
  id: string
  name: string
  arguments: string
  result: LoggedMessage
}

/** A call is where its result is, so that "just before a result" is before what its call did. */
function callOf(result: LoggedMessage | undefined): Call | [] {
  const step = result?.kind === 'result' ? result.owner : undefined
  const call = step && blocksOf(step.stored, 'tool-call').find(({ id }) => id === result?.stored.source.callId)
  return result && step && call && mayWrite(call.name) ? { ...call, key: callKey(step.id, call.id), result } : []
}

export const callsOf = (messages: Messages): Call[] => messages.flatMap(callOf)

export const callKeysOf = (messages: Messages): string[] => callsOf(messages).map(({ key }) => key)

export const callKeysTo = (node: Node): string[] => callKeysOf(node.path().map(({ logged }) => logged))

/** The store has a command as it was run. */
export function commandOf(view: Perspective, key: string, stored: string): string {
  const [, stepId = '', callId] = /^(\S+) (.*)$/.exec(key) ?? []
  return asCallReads(view, view.state.messages.byId(stepId), callId, stored)
}

/** A call that failed may never have run. The journal knows of it if it did. */
export function crossed(call: Call, folder: string): CrossedCall {
  const failed = isFailure(call.result.stored)
  const named = failed ? undefined : pathNamedBy(call)
  const path = named === undefined ? undefined : pathIn(folder, resolve(folder, named))
  return { call: call.key, expected: !failed && (isCommand(call.name) || path !== undefined), path }
}
