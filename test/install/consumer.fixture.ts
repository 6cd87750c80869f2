/** Another plugin, written against the package's types. `/shout` puts the last message in capitals. */
import type { Context } from '@deepseek-ai/cordis'
import type { Retcon, Row } from 'dsh-retcon'

interface Commands {
  register(command: {
    name: string
    description: string
    handler(call: { agent: { session: { id: string } } }): Promise<{ kind: 'success'; text: string }>
  }): () => void
}

export const inject = ['retcon', 'commands']

async function shout(retcon: Retcon, sessionId: string): Promise<object> {
  const list = await retcon.read('list', { sessionId, limit: 1 })
  if (!list.ok) return list
  const [{ seq, text }] = list.rows as [Row]
  const edited = await retcon.write('edit', { sessionId, seq, text: text.toUpperCase() })
  const message = await retcon.read('message', { sessionId, seq })
  const refused = await retcon.write('delete', { sessionId, seq, ifRevision: 0 }, { language: 'zh' })
  return {
    revision: edited.ok && edited.revision,
    texts: message.ok && [message.originalText, message.reply],
    refused,
    // @ts-expect-error An edit has a text.
    incomplete: await retcon.write('edit', { sessionId, seq }),
    // @ts-expect-error An edit is no read.
    misnamed: await retcon.read('edit', { sessionId }),
  }
}

export function apply(ctx: Context & { commands: Commands }): void {
  ctx.effect(() =>
    ctx.commands.register({
      name: 'shout',
      description: 'Put the last message in capitals',
      handler: async ({ agent }) => ({
        kind: 'success',
        text: JSON.stringify(await shout(ctx.retcon, agent.session.id)),
      }),
    }),
  )
}
