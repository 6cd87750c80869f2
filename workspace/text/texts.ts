import { countLines, merge, unifiedDiff } from './lines.ts'

const TEXT_JOBS = { merge, countLines, unifiedDiff }

type Jobs = typeof TEXT_JOBS

/** Does a merge or a diff. One cannot pause, so a long one is given to a thread that has nothing else to do. */
export type Texts = <Job extends keyof Jobs>(job: Job, ...args: Parameters<Jobs[Job]>) => Promise<ReturnType<Jobs[Job]>>

export const onThisThread: Texts = async (job, ...args) => Reflect.apply(TEXT_JOBS[job], undefined, args)
