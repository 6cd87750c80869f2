/** The entry of an erasure's thread. */
import { workerData } from 'node:worker_threads'
import { serve } from '../../workspace/thread.ts'
import { diskOf } from './disk.ts'

serve(diskOf(workerData))
