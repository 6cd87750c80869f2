/** DSH masks credentials in the prompts of its chat. Its own rule masks them in the plugin's lists too. */
import type { ClientContext } from './types.ts'

interface Rule {
  id: string
  match(text: string, from: number): { start: number; end: number; data: { masked: string } } | undefined
}

let rules = (): readonly Rule[] => []

export function followSecretRule(ctx: ClientContext): void {
  // Reaching a service takes longer than masking a line.
  ctx.inject(['uiConversation'], (scope) => {
    const { userText } = scope.get('uiConversation') as { userText: { entries(): Rule[] } }
    rules = () => userText.entries()
  })
}

/** A preview can end inside a credential, which the rule knows only at its full length. */
const REST_OF_KEY = 'A0'.repeat(32)

/** An excerpt can begin inside one, past what the rule knows it by. */
const CUT_KEY = /^…(?=[\w-]*\d)[\w-]{16,}/

export function masked(excerpt: string): string {
  const text = excerpt.replace(CUT_KEY, (cut) => '…'.padEnd(cut.length, '*'))
  const rule = rules().find(({ id }) => id === 'secret')
  const whole = text.replace(/…$/, REST_OF_KEY)
  let result = ''
  let at = 0
  for (let found = rule?.match(whole, 0); found; found = rule?.match(whole, at)) {
    result += whole.slice(at, found.start) + found.data.masked
    at = found.end
  }
  result += whole.slice(at)
  return whole === text ? result : `${result.slice(0, -REST_OF_KEY.length)}…`
}
