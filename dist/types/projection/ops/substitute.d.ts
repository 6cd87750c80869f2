/**
 * Find and replace, on every branch. The record holds the replacement and where it goes. It copies no message, and never
 * holds what was looked for: that may be a secret.
 */
import * as z from 'zod';
import { type Span } from '../log/needle.ts';
import type { Perspective } from '../state/perspective.ts';
import type { AppliedRecord } from '../state/records.ts';
import { type Part } from './search.ts';
export declare const substitute: import("./operation.ts").Declared<"substitute", {
    find: z.ZodString;
    replace: z.ZodString;
    matchCase: z.ZodOptional<z.ZodPreprocess<z.ZodBoolean, unknown>>;
    wholeWord: z.ZodOptional<z.ZodPreprocess<z.ZodBoolean, unknown>>;
    only: z.ZodOptional<z.ZodArray<z.ZodString>>;
}, z.ZodObject<{
    replace: z.ZodOptional<z.ZodString>;
    changes: z.ZodArray<z.ZodObject<{
        target: z.ZodString;
        over: z.ZodInt;
        matches: z.ZodOptional<z.ZodArray<z.ZodObject<{
            part: z.ZodEnum<{
                arguments: "arguments";
                name: "name";
                reply: "reply";
                thinking: "thinking";
            }>;
            of: z.ZodOptional<z.ZodString>;
            at: z.ZodArray<z.ZodInt>;
        }, z.core.$strip>>>;
        reply: z.ZodOptional<z.ZodString>;
        reasoning: z.ZodOptional<z.ZodString>;
        arguments: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
    }, z.core.$strip>>;
    sides: z.ZodOptional<z.ZodArray<z.ZodObject<{
        id: z.ZodString;
        at: z.ZodArray<z.ZodInt>;
    }, z.core.$strip>>>;
    placeholder: z.ZodString;
    count: z.ZodInt;
    alike: z.ZodOptional<z.ZodString>;
}, z.core.$strip>, {
    count: number;
    unchanged: import("./search.ts").Unchanged[];
}>;
/** What an applied record has done: each text as it read before, with the spans that `replace` went into. */
export declare function replacedBy({ state }: Perspective, { seq, operation }: AppliedRecord): {
    replace: string;
    texts: (Part & {
        spans: Span[];
    })[];
};
