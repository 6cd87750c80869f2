/** Spans as a record stores them: for each, how far after the one before it starts, and how long it is. */
import * as z from 'zod';
import type { Span } from './needle.ts';
export declare const positions: z.ZodArray<z.ZodInt>;
export declare const positionsOf: (spans: readonly Span[]) => number[];
export declare function spansAt(at: readonly number[]): Span[];
