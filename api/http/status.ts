import type { ContentfulStatusCode } from 'hono/utils/http-status'
import type { Code, Refusal } from '../sentences/index.ts'

/** Any other refusal is a 400. */
const CODES: [ContentfulStatusCode, Code[]][] = [
  [403, ['foreign-host', 'foreign-peer', 'foreign-origin']],
  [
    404,
    [
      'unknown-message',
      'unknown-label',
      'unknown-turn',
      'unknown-session',
      'unknown-attachment',
      'unknown-image',
      'unknown-route',
      'not-parked',
    ],
  ],
  [
    409,
    [
      'nothing-to-undo',
      'nothing-to-redo',
      'nothing-to-cancel',
      'not-the-latest',
      'running-step',
      'own-turn',
      'window-exceeded',
      'window-full',
      'nothing-to-retry',
      'no-run',
      'run-under-way',
      'label-taken',
      'summary-edited',
      'text-too-large',
      'stale-revision',
      'subagent',
      'compacting',
      'unsupported-host',
      'config-unreadable',
      'config-unwritable',
      'tools-off',
      'newer-record',
      'fork-incomplete',
      'log-unwritable',
      'log-unreadable',
      'archived',
      'takes-no-images',
      'copy-while-running',
      'at-work',
      'erasing',
      'erase-unfinished',
      'files-unavailable',
      'files-in-doubt',
      'stops-work',
    ],
  ],
  [413, ['too-large']],
  [415, ['not-json']],
  [500, ['internal', 'disk-full', 'files-store']],
  [502, ['draft-failed', 'revise-failed', 'no-alternative']],
  [503, ['login-unavailable']],
]

export function statusOf({ code, details }: Refusal): ContentfulStatusCode {
  if (code === 'login') return details[0] === 401 ? 401 : 403
  return CODES.find(([, codes]) => codes.some((one) => one === code))?.[0] ?? 400
}
