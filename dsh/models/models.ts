import type { Message, Route } from '../../projection/index.ts'
import type { Conversation } from '../sessions/conversation.ts'
import { type Context, toDsh } from '../types.ts'
import type { ModelChoice } from './contract.ts'

/** The models that DSH is set up for. */
export class Models {
  constructor(private readonly ctx: Context) {}

  /** A provider that cannot list its models just now has none here. */
  async list(): Promise<ModelChoice[]> {
    const llm = this.ctx.get('llm')
    const lists = await Promise.all(llm?.listProviders().map(({ id }) => llm.listModels(id).catch(() => [])) ?? [])
    return lists.flat().map(({ provider, id, name }) => ({ provider, model: id, name }))
  }

  /** DSH sends pictures to any model that does not say that it takes none. */
  async capacityOf({ provider, model }: Route): Promise<{ takesImages: boolean; window: number | undefined }> {
    const llm = this.ctx.get('llm')
    const info = await llm?.resolveModelInfo(provider, model).catch(() => undefined)
    return { takesImages: info?.inputModalities?.includes('image') ?? true, window: info?.context?.contextWindow }
  }

  /**
   * One call of a session's model, outside any turn. It names no session, so DSH logs nothing and uploads no log with it.
   * Resolves to the text, or to why there is none.
   */
  async ask(
    conversation: Conversation,
    prompt: Message,
    signal?: AbortSignal,
  ): Promise<{ text: string } | { error: string }> {
    const [llm, { config }] = [this.ctx.get('llm'), conversation.envelope()]
    if (!llm || !config) return { error: 'the session has no model yet' }
    let text = ''
    for await (const chunk of llm.stream({ ...config, messages: [toDsh(prompt)], ...(signal && { signal }) })) {
      if (chunk.type === 'text-delta') text += chunk.text
      if (chunk.type === 'finish' && 'failure' in chunk.reason) return { error: chunk.reason.failure.message }
    }
    return text.trim() ? { text: text.trim() } : { error: 'it gave no text' }
  }
}
