/** What the operations that start a turn share: from what is asked to the change that starts the attempt. */
import * as z from 'zod';
import { type Route } from '../log/message.ts';
import type { Ask, AttemptPlan, Change, Redoing } from '../state/change.ts';
import { LoggedMessage } from '../state/logged.ts';
import { type Node } from '../state/node.ts';
import type { Perspective } from '../state/perspective.ts';
import type { AppliedRecord } from '../state/records.ts';
import type { SessionState } from '../state/session.ts';
import type { Folding } from './operation.ts';
import { type Refusal } from './refusal.ts';
export declare const routeRecord: {
    provider: z.ZodOptional<z.ZodString>;
    model: z.ZodOptional<z.ZodString>;
};
export declare const steeringRecord: {
    provider: z.ZodOptional<z.ZodString>;
    model: z.ZodOptional<z.ZodString>;
    instruction: z.ZodOptional<z.ZodString>;
};
export declare const attemptRecord: z.ZodObject<{
    provider: z.ZodOptional<z.ZodString>;
    model: z.ZodOptional<z.ZodString>;
    instruction: z.ZodOptional<z.ZodString>;
    target: z.ZodString;
    head: z.ZodNullable<z.ZodString>;
    keepLater: z.ZodOptional<z.ZodLiteral<"path" | true>>;
    text: z.ZodOptional<z.ZodString>;
}, z.core.$strip>;
export declare const routeFields: {
    provider: z.ZodOptional<z.ZodString>;
    model: z.ZodOptional<z.ZodString>;
};
export declare const steeringFields: {
    provider: z.ZodOptional<z.ZodString>;
    model: z.ZodOptional<z.ZodString>;
    instruction: z.ZodOptional<z.ZodString>;
};
export declare const routeRefusal: (route: Partial<Route>) => Refusal | undefined;
/** Whether anything is read after a visible node. */
export declare const hasLater: (view: Perspective, node: Node) => boolean;
export declare function redoingOf(view: Perspective, record: z.output<typeof attemptRecord>): Redoing | undefined;
/** Starts an attempt. The message that it writes, if it writes one, has the id and the seq of the record. */
export declare function attemptChange(folding: Folding, asked: Ask): Change;
export declare function planOf(view: Perspective, ask: Ask, target: LoggedMessage): AttemptPlan;
/** A run is one step of undo, which the first of its attempts that does not come to nothing makes. */
export declare function settleAttempt(state: SessionState, applied: AppliedRecord, inverse: Change): void;
