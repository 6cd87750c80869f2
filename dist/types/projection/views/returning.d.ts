import type { Line } from '../state/logged.ts';
/** What the model would read that it does not read now. */
export interface Returning {
    /** How many messages would gain text. */
    messages: number;
    /** Of the first few, from just before the first difference. */
    excerpts: string[];
}
/** Of the standing context only the user's `note` counts. */
export declare function returningIn(before: readonly Line[], after: readonly Line[], note?: Line): Returning;
