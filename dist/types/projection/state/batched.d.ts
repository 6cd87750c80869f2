import { type Objectish } from 'immer';
/**
 * Immer state with one draft for a whole batch of events, since each draft copies the Maps that it touches. A batch of
 * ordinary events takes none. What goes in must be a class's instance: immer walks every plain object.
 */
export declare class Batched<T extends Objectish> {
    #private;
    constructor(initial: T);
    /** Between batches this is a snapshot, which no later batch alters. */
    get value(): T;
    draft(): T;
    commit(): void;
}
