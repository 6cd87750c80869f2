/** What tells the versions of a turn apart, beside their text: what they cost, and how their commands ended. */

import { blocksOf, isFailure, type LoggedMessage, parseJson, preview, textOf } from '../../projection/index.ts'
import { commandLineOf } from '../files/tools.ts'
import type { Conversation } from '../sessions/conversation.ts'
import type { Evidence } from './contract.ts'

const COMMAND_LENGTH = 300

/** DSH's log has a command's end only as the last lines of its output, and its own tool rows read it from there too. */
const EXIT_CODE = /\[exit code: (-?\d+)\]$/
const UNFINISHED =
  /^started background job|\[(killed by signal|still running after|timed out after|stopped)[^\]\n]*\]$/m

function exitCodeOf({ message }: LoggedMessage): number | null {
  const output = textOf(message)
  const code = EXIT_CODE.exec(output)?.[1]
  if (code !== undefined) return Number(code)
  return isFailure(message) || UNFINISHED.test(output) ? null : 0
}

export function evidenceOf(conversation: Conversation, turn: readonly LoggedMessage[]): Evidence {
  const { view } = conversation.projector
  const events = conversation.events()
  const logged = turn.flatMap(({ sources }) => sources).filter(({ isLogged }) => isLogged)
  const evidence: Evidence = { tokens: { input: 0, output: 0 }, milliseconds: 0, commands: [] }
  // An attempt is a turn of DSH's of its own, and the wait before the user asked for it does not count.
  for (const messages of Map.groupBy(logged, ({ turn }) => turn).values()) {
    const start = events[messages[0]?.from ?? 0]?.time ?? 0
    evidence.milliseconds += (messages.at(-1)?.time ?? start) - start
  }
  for (const step of logged) {
    const event = events[step.seq]
    const usage = event?.type === 'assistant/message' ? event.data.usage : undefined
    const { inputTokens = 0, cacheReadTokens = 0, cacheWriteTokens = 0, outputTokens = 0 } = usage ?? {}
    evidence.tokens.input += inputTokens + cacheReadTokens + cacheWriteTokens
    evidence.tokens.output += outputTokens
    for (const call of blocksOf(view.read(step), 'tool-call')) {
      const command = commandLineOf(call.name, parseJson(call.arguments))?.command
      const result = turn.find(({ owner, message }) => owner === step && message.source.callId === call.id)
      if (!command) continue
      const exitCode = result && !result.written ? exitCodeOf(result) : null
      evidence.commands.push({ command: preview(command, COMMAND_LENGTH), exitCode })
    }
  }
  return evidence
}
