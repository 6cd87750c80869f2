import type { ClientContext } from './types.ts'

interface Target {
  sessionId: string
}

interface Commands {
  register(command: object): () => void
  directory: { resolve(sessionId: string, name: string): unknown }
}

/** A slash command that runs in the page and leaves nothing in the log. */
export function addCommand(ctx: ClientContext, name: string, describe: () => string, run: (sessionId: string) => void) {
  ctx.inject(['commandUi'], (scope) => {
    const commands = scope.get('commandUi') as Commands
    scope.effect(() =>
      commands.register({
        name,
        description: describe,
        // DSH's whole menu throws when the host has a command of the same name.
        available: ({ sessionId }: Target) => !commands.directory.resolve(sessionId, name),
        ui: { kind: 'action', run: ({ sessionId }: Target) => run(sessionId) },
      }),
    )
  })
}
