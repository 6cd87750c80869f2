/** Where the plugin's front ends plug into DSH. Each service may be absent, and another plugin may hold a name. */
import type { IncomingMessage, ServerResponse } from 'node:http'
import type { ToolDefinition } from '@deepseek-ai/dsh-tools'
import { throughGates } from './compat.ts'
import type { Hooks } from './hooks.ts'
import type { Context } from './types.ts'

type Listener = (request: IncomingMessage, response: ServerResponse) => Promise<void>

export interface Command {
  description: string
  hint: string
  run(sessionId: string, input: string): Promise<{ kind: 'success' | 'error'; text: string }>
}

export interface Tool {
  name: string
  description: string
  parameters: Record<string, unknown>
  run(sessionId: string, input: unknown): Promise<object>
  /** The reason to show in DSH's approval, when this call needs one. */
  approval(input: unknown): string | undefined
}

export class Outlets {
  readonly #ctx: Context
  readonly #hooks: Hooks

  constructor(ctx: Context, hooks: Hooks) {
    this.#ctx = ctx
    this.#hooks = hooks
  }

  route(path: string, listener: Listener): void {
    const handler: Listener = (request, response) =>
      throughGates(this.#ctx, request, response, () => listener(request, response))
    this.#claim('webServer', `route ${path}`, (scope) => scope.webServer.register({ kind: 'prefix', path, handler }))
  }

  command(name: string, { description, hint, run }: Command): void {
    this.#claim('commands', `command /${name}`, (scope) =>
      scope.commands.register({
        name,
        description,
        input: { hint },
        handler: ({ agent, rawInput }) => run(agent.session.id, rawInput),
      }),
    )
  }

  /** Returns what takes the tool away again. */
  tool(tool: Tool): () => void {
    return this.#claim('tools', `tool ${tool.name}`, (scope) => {
      const unregister = scope.tools.register(definitionOf(tool))
      scope.on(
        'tools/pre-execute',
        async (call, next) => {
          const decision = await next()
          const reason = call.name === tool.name && decision.kind === 'allow' && tool.approval(call.arguments)
          return reason ? { kind: 'ask', reason } : decision
        },
        { global: true },
      )
      return unregister
    })
  }

  #claim(service: string, name: string, register: (scope: Context) => () => void): () => void {
    this.#hooks.note(name, false)
    const fiber = this.#ctx.inject([service], (scope) => {
      try {
        scope.effect(() => register(scope))
        this.#hooks.note(name, true)
      } catch (error) {
        scope.logger.warn(`dsh-retcon goes on without its ${name}: ${(error as Error).message}`)
      }
    })
    return () => void fiber.dispose()
  }
}

function definitionOf({ name, description, parameters, run }: Tool): ToolDefinition {
  return {
    name,
    description,
    parameters,
    output: {
      schema: { type: 'object', additionalProperties: true },
      render: (_, value) => [{ type: 'text', text: JSON.stringify(value) }],
    },
    execute: (input, { agent }) => run(agent?.session.id ?? '', input),
  }
}
