/**
 * How the visible conversation differs from what DSH counts and lists from the raw log. It is told as differences, since
 * those still hold when the conversation grows.
 */
import type { Composition } from '../compose/composition.ts';
import { type Message } from '../log/message.ts';
import { type Range } from './hidden.ts';
export interface Outline {
    /** The numbers of the turns that do not count: those that are hidden, and attempts, which go with what they redo. */
    dropped: Range[];
    /** The turns that no longer read as they were logged. */
    previews: {
        turn: number;
        prompt: string;
        response: string;
    }[];
    /** What the log has more of than the visible conversation. */
    surplus: {
        turns: number;
        steps: number;
        tokens: number;
    };
    /** The tokens of the next request, while DSH still goes by the provider's count of one from before an operation. */
    request?: number | undefined;
}
export declare function outlineOf(composition: Composition, price: (messages: readonly Message[]) => number, request: () => number): Outline;
