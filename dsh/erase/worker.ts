/** The entry of an erasure's thread. */
import { parentPort, workerData } from 'node:worker_threads'
import { Disk } from './disk.ts'
import type { Answer, Question } from './thread.ts'

const disk = new Disk(workerData)

parentPort?.on('message', async ({ method, args }: Question) => {
  let answer: Answer
  try {
    answer = { value: await Reflect.apply(disk[method], disk, args) }
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException
    answer = { error: { message, code } }
  }
  parentPort?.postMessage(answer)
})
