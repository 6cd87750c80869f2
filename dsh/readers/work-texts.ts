/**
 * Background work keeps the words of the call that started it: a job its command, a schedule its prompt, a subagent its
 * description. DSH repeats them in the work's reports and to the tools that list it, so there they follow that call.
 */

import type { JsonValue } from '@deepseek-ai/dsh-tools'
import { exactNeedle, type Span, splice, withoutOverlaps } from '../../projection/index.ts'
import { StateLog } from '../follow/state-log.ts'
import type { Start } from '../follow/work-log.ts'
import { listen } from '../services.ts'
import type { Conversation } from '../sessions/conversation.ts'
import type { Context, UserMessage } from '../types.ts'
import type { Wiring } from '../wiring.ts'
import { GONE, workTexts } from './call-texts.ts'

const LISTINGS = /^(job_|schedule_|list_agents$)/

/** The texts of some work that no longer read as they did, each with what stands for it. */
function rewordings({ projector }: Conversation, start: Start): [string, string][] {
  const isShown = projector.shows((start.origin ?? start).seq)
  return workTexts(projector.view, start).flatMap(([old, now]): [string, string][] =>
    isShown && old === now ? [] : [[old, isShown ? now : GONE]],
  )
}

function inReport(conversation: Conversation, report: UserMessage): UserMessage {
  const { work } = StateLog.of(conversation)
  const starts = work.reportedBy(report).flatMap((id) => work.startOf(id) ?? [])
  const pairs = starts.flatMap((start) => rewordings(conversation, start))
  if (pairs.length === 0) return report
  // A reminder has them as JSON.
  const escaped = (text: string): string => JSON.stringify(text).slice(1, -1)
  const forms = new Map([...pairs, ...pairs.map(([old, text]) => [escaped(old), escaped(text)] as const)])
  const content = report.content.map((block) =>
    block.type === 'text' ? { ...block, text: reworded(block.text, forms) } : block,
  )
  // The summary is cut short, so it may hold a part of one.
  const source = 'summary' in report.source ? { ...report.source, summary: starts[0]?.id ?? GONE } : report.source
  return { ...report, content, source }
}

/** Where DSH has cut the report inside an old text, the new one is cut there too. */
function reworded(report: string, forms: ReadonlyMap<string, string>): string {
  const wordings = new Map<Span, string>()
  for (const [old, text] of forms) {
    for (const span of exactNeedle(old, { matchCase: true }).spansIn(report)) {
      const length = span[1] - span[0]
      wordings.set(span, length < old.length ? text.slice(0, length).toWellFormed() : text)
    }
  }
  return splice(report, withoutOverlaps([...wordings.keys()]), (span) => wordings.get(span) ?? GONE)
}

export function followWorkTexts(ctx: Context, { conversations, preStep }: Wiring): void {
  preStep.after('reports quote their calls as changed', (decision, { agent }) => {
    const conversation = conversations.changed(agent.session)
    if (!conversation) return decision
    return { ...decision, messages: decision.messages.map((message) => inReport(conversation, message)) }
  })
  listen(ctx, 'tools/post-execute', async ({ name, agent }, result, next) => {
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
  })
}
