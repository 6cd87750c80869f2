/**
 * Background work keeps the words of the call that started it: a job its command, a schedule its prompt, a subagent its
 * description. DSH repeats them in the work's reports and to the tools that list it, so there they follow that call.
 */
import type { JsonValue } from '@deepseek-ai/dsh-tools'
import { blocksOf, type Message } from '../../projection/index.ts'
import { StateLog } from '../follow/state-log.ts'
import { argumentsOf, type Start } from '../follow/work-log.ts'
import type { Conversation } from '../sessions/conversation.ts'
import type { Context, UserMessage } from '../types.ts'
import type { Wiring } from '../wiring.ts'

const LISTINGS = /^(job_|schedule_|list_agents$)/
const GONE = '[removed]'

/** The texts of some work that no longer read as they did, each with what stands for it. */
function rewordings({ projector }: Conversation, start: Start): [string, string][] {
  const { seq, callId, texts } = start.origin ?? start
  const { view, state } = projector
  const callIn = (message: Message) => blocksOf(message, 'tool-call').find(({ id }) => id === callId)
  const step = state.timeline.headAt(seq).nearest(({ stored }) => callIn(stored) !== undefined).logged
  const [logged, read] = step ? [callIn(step.stored), callIn(view.read(step))] : []
  const isShown = projector.shows(seq)
  if (isShown && logged?.arguments === read?.arguments) return []
  const [then, now] = [argumentsOf(logged), argumentsOf(isShown ? read : undefined)]
  return texts.flatMap((text): [string, string][] => {
    const wording = now[Object.keys(then).find((key) => then[key] === text) ?? '']
    return wording === text ? [] : [[text, typeof wording === 'string' ? wording : GONE]]
  })
}

function inReport(conversation: Conversation, report: UserMessage): UserMessage {
  const { work } = StateLog.of(conversation)
  const starts = work.reportedBy(report).flatMap((id) => work.startOf(id) ?? [])
  const pairs = starts.flatMap((start) => rewordings(conversation, start))
  if (pairs.length === 0) return report
  // A reminder has them as JSON. The longest goes first, since it may hold another.
  const escaped = (text: string): string => JSON.stringify(text).slice(1, -1)
  const forms = new Map([...pairs, ...pairs.map(([old, text]) => [escaped(old), escaped(text)] as const)])
  const pattern = new RegExp(
    [...forms.keys()]
      .sort((a, b) => b.length - a.length)
      .map(literal)
      .join('|'),
    'g',
  )
  const reword = (text: string): string => text.replace(pattern, (old) => forms.get(old) ?? old)
  const content = report.content.map((block) =>
    block.type === 'text' ? { ...block, text: reword(block.text) } : block,
  )
  // The summary is cut short, so it may hold a part of one.
  const source = 'summary' in report.source ? { ...report.source, summary: starts[0]?.id ?? GONE } : report.source
  return { ...report, content, source }
}

const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')

export function followWorkTexts(ctx: Context, { conversations, preStep }: Wiring): void {
  preStep.after('reports quote their calls as changed', (decision, { agent }) => {
    const conversation = conversations.changed(agent.session)
    if (!conversation) return decision
    return { ...decision, messages: decision.messages.map((message) => inReport(conversation, message)) }
  })
  ctx.on(
    'tools/post-execute',
    async ({ name, agent }, result, next) => {
      const decision = await next()
      const conversation = LISTINGS.test(name) && conversations.changed(agent?.session)
      if (!conversation || result.isError || decision.kind !== 'accept') return decision
      const { work } = StateLog.of(conversation)
      let isChanged = false
      /** Each piece of work is an object with its id. */
      function reword(_: string, item: JsonValue): unknown {
        const start = typeof item === 'object' && item && 'id' in item && work.startOf(String(item.id))
        const pairs = new Map<unknown, string>(start && conversation ? rewordings(conversation, start) : [])
        if (pairs.size === 0) return item
        isChanged = true
        return Object.fromEntries(Object.entries(item as object).map(([key, old]) => [key, pairs.get(old) ?? old]))
      }
      const value = JSON.parse(JSON.stringify(decision.value ?? result.value, reword))
      const { content: _, ...rest } = decision
      return isChanged ? { ...rest, value } : decision
    },
    { global: true },
  )
}
