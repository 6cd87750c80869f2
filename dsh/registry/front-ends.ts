/** Where the plugin's front ends plug into DSH. Each service may be absent, and another plugin may hold a name. */

import type { IncomingMessage, ServerResponse } from 'node:http'
import type { CommandDefinition } from '@deepseek-ai/dsh-commands'
import type { ToolDefinition } from '@deepseek-ai/dsh-tools'
import type { Hooks } from '../hooks.ts'
import { loginOf } from '../login.ts'
import type { Patches } from '../patches.ts'
import { listen } from '../services.ts'
import type { Context } from '../types.ts'
import { SharedNames } from './shared-names.ts'

type Listener = (request: IncomingMessage, response: ServerResponse) => Promise<void>

export interface Command {
  description: string
  hint: string
  /** What DSH's log gets of the input. */
  logged(input: string): string
  run(sessionId: string, input: string): Promise<{ kind: 'success' | 'error'; text: string }>
}

export interface Tool {
  name: string
  description: string
  parameters: Record<string, unknown>
  run(sessionId: string, input: unknown): Promise<object>
  /** The reason to show in DSH's approval, when this call needs one. */
  approval(sessionId: string, input: unknown): Promise<string | undefined>
}

export class FrontEnds {
  readonly #ctx: Context
  readonly #names: SharedNames
  /** Those whose names the plugin holds. */
  readonly #commands = new Map<string | undefined, Command>()

  constructor(ctx: Context, hooks: Hooks, patches: Patches) {
    this.#ctx = ctx
    this.#names = new SharedNames(ctx, hooks, patches)
    patches.onService('commands.appendLifecycle', (native, session, type, data) => {
      const args = this.#commands.get(data.name)?.logged(data.args ?? '')
      return native(session, type, args === undefined ? data : { ...data, args })
    })
  }

  /** A service that other plugins can inject. */
  service(name: string, value: object): void {
    this.#ctx.provide(name, value)
  }

  route(path: string, listener: Listener): void {
    const handler: Listener = async (request, response) => {
      const answer = (): Promise<void> => listener(request, response)
      // After the login, DSH lets any plugin refuse a request to `/api`.
      const isOwner = (await loginOf(this.#ctx, request)) === 'owner'
      return isOwner ? this.#ctx.waterfall('connection/request', request, response, answer) : answer()
    }
    // dsh-time-weaver registers exact routes, which beat a prefix without a word. Claiming one of them brings that out.
    const routes = [
      { kind: 'exact', path: `${path}/state`, handler },
      { kind: 'prefix', path, handler },
    ]
    this.#names.add('webServer', `route ${path}`, routes)
  }

  /** Returns what takes the command away again. */
  command(name: string, command: Command): () => void {
    const { description, hint, run } = command
    const definition: CommandDefinition = {
      name,
      description,
      input: { hint },
      handler: ({ agent, rawInput }) => run(agent.session.id, rawInput),
    }
    return this.#names.add('commands', `command /${name}`, [definition], () => {
      this.#commands.set(name, command)
      return () => this.#commands.delete(name)
    })
  }

  /** Returns what takes the tool away again. */
  tool(tool: Tool): () => void {
    return this.#names.add('tools', `tool ${tool.name}`, [definitionOf(tool)], (scope) =>
      listen(scope, 'tools/pre-execute', async (call, next) => {
        const decision = await next()
        const asks = call.name === tool.name && decision.kind === 'allow'
        const reason = asks && (await tool.approval(call.agent?.session.id ?? '', call.arguments))
        return reason ? { kind: 'ask', reason } : decision
      }),
    )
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
