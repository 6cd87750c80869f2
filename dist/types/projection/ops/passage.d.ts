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
export type Span = [start: number, end: number];
export declare function findPassage(source: string, { passage, occurrence, before }: WantedPassage, seq: number): Span | Refusal;
/** The passage and occurrence that name a span exactly. */
export declare function nameOfSpan(source: string, [start, end]: Span): {
    passage: string;
    occurrence: number;
};
