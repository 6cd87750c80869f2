/**
 * Finds a passage in a message's Markdown. People select and copy what is shown, which lacks the marks, so a passage
 * that does not stand in the text as it is gets looked for without marks and spacing.
 */
import type { Span } from '../log/needle.ts';
import { type Refusal } from './refusal.ts';
export declare const passageFields: {
    passage: import("zod").ZodString;
    /** Counted from 1. */
    occurrence: import("zod").ZodOptional<import("zod").ZodType<number, unknown, import("zod/v4/core").$ZodTypeInternals<number, unknown>>>;
};
export interface WantedPassage {
    passage: string;
    occurrence?: number | undefined;
    /** What is shown in front of it, which tells a selection from its repeats. */
    before?: string | undefined;
}
export declare function findPassage(source: string, { passage, occurrence, before }: WantedPassage, seq: number): Span | Refusal;
export declare function nameOfSpan(source: string, [start, end]: Span): {
    passage: string;
    occurrence: number;
};
