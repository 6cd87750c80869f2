import type { Remote } from '../harness/remote.ts'
import type { ScriptedModel } from '../model/server.ts'
import { improvise } from './model.ts'

export const SAMPLE_ID = 'session-sample'

export const LEAKED_KEY = 'DEMO-4417-SECRET'

/** Plays the sample conversation through DSH and the plugin, so that its log and its files are real. */
export async function playSample(remote: Remote, model: ScriptedModel, workspace: string): Promise<void> {
  const sessionId = await remote.createSession(workspace, { sessionId: SAMPLE_ID })
  await remote.rpc('session.rename', { sessionId, title: 'Sample: a total that is too low' })

  async function say(text: string, reply?: string): Promise<void> {
    model.respond = (request) => reply ?? improvise(request, 0)
    await remote.prompt(sessionId, [{ type: 'text', text }])
    await remote.idle(sessionId)
  }

  async function redoTurn(instruction: string): Promise<void> {
    const answer = await fetch(`${remote.url}/api/retcon/regenerate`, {
      method: 'POST',
      headers: { ...remote.headers, 'content-type': 'application/json' },
      body: JSON.stringify({ sessionId, scope: 'turn', files: true, instruction }),
    })
    if (!answer.ok) throw new Error(`The sample could not be made: ${await answer.text()}`)
    await remote.idle(sessionId)
  }

  await say('The total in basket.js comes out too low. Why?')
  await say('Fix it.')
  await redoTurn('Use reduce.')
  await say(
    `The price service refuses my key, ${LEAKED_KEY}. What is wrong?`,
    `Send it in a header, as \`Authorization: Bearer ${LEAKED_KEY}\`. And a key does not belong in a chat.`,
  )
  await say('Add a discount for large orders.')
  await say('Add tests, and run them.')
}
