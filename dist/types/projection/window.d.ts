import type { Circumstances } from './ops/operation.ts';
import { type Refusal } from './ops/refusal.ts';
import type { Projector } from './projector.ts';
import type { Change } from './state/change.ts';
import type { Perspective } from './state/perspective.ts';
export interface Budget extends Circumstances {
    /** The tokens of what precedes the messages in a request. */
    overhead(): number;
    /** The model's window. Undefined before the first request. */
    window: number | undefined;
}
/** Why what a change brings would not fit: a text alone, with what is always sent, or with the conversation. */
export declare function sizeRefusal(projector: Projector, after: Perspective, change: Change, budget: Budget): Refusal | undefined;
/** An attempt that keeps the later turns is sent without them, so what it will leave is weighed too. */
export declare function expansionRefusal(projector: Projector, view: Perspective, budget: Budget): Refusal | undefined;
