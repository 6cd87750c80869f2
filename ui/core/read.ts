import { type DependencyList, useEffect, useMemo, useState } from 'react'

/** Long enough that a held arrow key or a typed word asks once. */
export const PAUSE = 120

interface Read<T> {
  /** The latest answer, which may be to an earlier question. */
  answer?: T
  /** It answers the present question. */
  fresh: boolean
}

/** Asks again, after `delay` ms, whenever `question` changes. A late answer to an earlier one is dropped. */
export function useRead<T>(ask: () => Promise<T> | undefined, question: DependencyList, delay = 0): Read<T> {
  const token = useMemo(() => ({}), question)
  const [read, setRead] = useState<{ answer?: T; token?: object }>({})
  useEffect(() => {
    let wanted = true
    const run = async () => {
      const answer = await ask()
      if (wanted) setRead({ answer, token })
    }
    const timer = delay ? setTimeout(run, delay) : void run()
    return () => {
      wanted = false
      clearTimeout(timer)
    }
  }, [token])
  return { answer: read.answer, fresh: read.token === token }
}
