import type { SkipReason } from '../log/record.ts';
import type { Change } from '../state/change.ts';
import type { Perspective } from '../state/perspective.ts';
export declare function legacyChange(view: Perspective, data: unknown): Change | SkipReason;
