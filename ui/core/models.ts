import type { Answer, ModelChoice } from '../../api/contract.ts'
import { useRead } from './read.ts'
import type { Store } from './store.ts'

const lists = new WeakMap<Store, Promise<Answer<{ models: ModelChoice[] }>>>()

/** The models of DSH's picker. Labels share one read of them, and a form that offers them reads again. */
export function useModels(store: Store, { fresh = false } = {}): ModelChoice[] {
  const { answer } = useRead(() => {
    if (fresh || !lists.has(store)) lists.set(store, store.read('models'))
    return lists.get(store)
  }, [store])
  return answer?.ok ? answer.models : []
}

/** As DSH's picker names it. A model that is no longer set up keeps its id. */
export function ModelName({ store, model }: { store: Store; model: string }): string {
  return useModels(store).find((choice) => choice.model === model)?.name ?? model
}
