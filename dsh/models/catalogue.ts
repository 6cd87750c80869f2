import type { Route } from '../../projection/index.ts'
import type { Context } from '../types.ts'
import type { ModelChoice } from './contract.ts'

/** A provider that cannot list its models just now has none here. */
export async function listModels(ctx: Context): Promise<ModelChoice[]> {
  const llm = ctx.get('llm')
  const lists = await Promise.all(llm?.listProviders().map(({ id }) => llm.listModels(id).catch(() => [])) ?? [])
  return lists.flat().map(({ provider, id, name }) => ({ provider, model: id, name }))
}

export interface Capacity {
  takesImages: boolean
  window: number | undefined
}

/** DSH sends pictures to any model that does not say that it takes none. */
export async function capacityOf(ctx: Context, { provider, model }: Route): Promise<Capacity> {
  const info = await ctx
    .get('llm')
    ?.resolveModelInfo(provider, model)
    .catch(() => undefined)
  return { takesImages: info?.inputModalities?.includes('image') ?? true, window: info?.context?.contextWindow }
}
