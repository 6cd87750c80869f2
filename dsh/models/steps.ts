import { blocksOf, DEFAULT_PLACEHOLDER, type Message, reasoningOf, withReasoning } from '../../projection/index.ts'
import type { Hooks } from '../hooks.ts'
import type { Context } from '../types.ts'
import { wrap } from '../wrap.ts'

/** The last stop of a request before its adapter, and the only one where it can be changed knowing the provider. */
interface Dispatcher {
  forAdapter(options: { provider: string; messages: readonly Message[] }, adapter: unknown): unknown
}

/** The routes of DSH's own DeepSeek adapter. */
const isDeepSeek = (provider = ''): boolean => provider === 'deepseek-official' || provider === 'deepseek-account'

const isUnsignedStep = (message: Message): boolean =>
  message.role === 'assistant' &&
  message.source.replayState === undefined &&
  !isDeepSeek(message.source.provider) &&
  blocksOf(message, 'tool-call').length > 0 &&
  !reasoningOf(message)

const pad = (message: Message): Message =>
  isUnsignedStep(message) ? { ...message, content: withReasoning(message.content, DEFAULT_PLACEHOLDER) } : message

/**
 * A change takes the reasoning from a step that another provider signed, and DeepSeek refuses any history with such a
 * step. It alone gets a placeholder there: the others would read one as reply text.
 */
export function padUnsignedSteps(ctx: Context, hooks: Hooks): void {
  ctx.inject(['llm'], (scope) => {
    const llm = scope.llm as unknown as Dispatcher
    if (!hooks.note('llm.forAdapter', typeof llm.forAdapter === 'function')) return
    scope.effect(() =>
      wrap(llm, 'forAdapter', (native, options, ...rest) => {
        const lacks = isDeepSeek(options.provider) && options.messages.some(isUnsignedStep)
        return native(lacks ? { ...options, messages: options.messages.map(pad) } : options, ...rest)
      }),
    )
  })
}
