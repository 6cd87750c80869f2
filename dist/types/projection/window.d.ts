import { type Route } from './log/message.ts';
import type { Circumstances } from './ops/operation.ts';
import { type Refusal } from './ops/refusal.ts';
import type { Projector } from './projector.ts';
import type { Change } from './state/change.ts';
import { Perspective } from './state/perspective.ts';
export interface Budget extends Circumstances {
    /** The tokens of what precedes the messages in a request. */
    overhead(): number;
    /** That of the session's model. Undefined before the first request. */
    window: number | undefined;
    /** That of a model that an attempt names. */
    windowOf?: ((route: Route) => number | undefined) | undefined;
}
/** Why what a change brings would not fit: a text alone, with what is always sent, or with the conversation. */
export declare function sizeRefusal(projector: Projector, after: Perspective, change: Change, budget: Budget): Refusal | undefined;
/** An attempt may ask a larger model, or be sent without the later turns that it keeps. So what it leaves is weighed too. */
export declare function expansionRefusal(projector: Projector, view: Perspective, change: Change, budget: Budget): Refusal | undefined;
