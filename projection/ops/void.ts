/**
 * DSH takes no event back, and stores one that it could not write as soon as it can. So a record whose write failed is
 * followed by this one. The two reach the disk together or not at all, and the fold passes over the first.
 */
import * as z from 'zod'
import { stored } from '../log/record.ts'
import { declare } from './operation.ts'

export const voiding = declare({
  name: 'void',
  record: z.object({ of: stored.id }),
  change: () => ({}),
  settle: ({ records }, _applied, _inverse, { of }) => records.void(of),
})
