import { type Intent, type Operation } from './ops/catalogue.ts';
import type { Circumstances, Planning } from './ops/operation.ts';
import { Refusal } from './ops/refusal.ts';
import type { Projector } from './projector.ts';
import type { Change } from './state/change.ts';
import { Perspective } from './state/perspective.ts';
import { type Returning } from './views/returning.ts';
import { type Budget } from './window.ts';
export interface Proposal {
    /** Absent when there was nothing to plan. */
    operation: Operation | undefined;
    /** Absent when the conversation already is as asked. */
    change: Change | undefined;
    /** The conversation as it would be. */
    view: Perspective;
}
export declare function planningOf(projector: Projector, circumstances: Circumstances): Planning;
export declare function propose(projector: Projector, intent: Intent, budget: Budget): Proposal | Refusal;
/** What a proposal would do to the next request, and how many turns it would take out of sight. */
export declare function previewOf(projector: Projector, { view, operation }: Proposal, budget: Budget): {
    tokens: number;
    hiddenTurns: number;
    returning?: Returning;
};
