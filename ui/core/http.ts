import type { Answer } from '../../api/contract.ts'
import { language } from './language.ts'
import { t } from './strings.ts'

export type Query = Record<string, string | number>

async function call<T>(route: string, query: Query, init?: RequestInit): Promise<Answer<T>> {
  const params = new URLSearchParams({ lang: language.getSnapshot() })
  for (const [name, value] of Object.entries(query)) params.set(name, String(value))
  try {
    // Relative, since DSH can run under a path prefix.
    const response = await fetch(`api/retcon/${route}?${params}`, init)
    const isBytes = response.headers.get('content-type') === 'application/octet-stream'
    return (isBytes ? { ok: true, bytes: await response.blob() } : await response.json()) as Answer<T>
  } catch {
    return { ok: false, code: 'unreachable', error: t('unreachable') }
  }
}

/** Never rejects: a network fault is a Failure like any other, and so is an abort. */
export const get = <T>(route: string, query: Query = {}, signal?: AbortSignal) => call<T>(route, query, { signal })

export const post = <T>(route: string, body: object, query: Query = {}, signal?: AbortSignal) =>
  call<T>(route, query, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
    signal,
  })
