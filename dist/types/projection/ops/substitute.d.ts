/** Find and replace, on every branch. The record holds the new texts and not what was looked for: that may be a secret. */
import { z } from 'zod';
export declare const substitute: import("./operation.ts").Declared<"substitute", {
    find: z.ZodString;
    replace: z.ZodString;
    matchCase: z.ZodOptional<z.ZodPreprocess<z.ZodBoolean, unknown>>;
    only: z.ZodOptional<z.ZodArray<z.ZodString>>;
}, z.ZodObject<{
    changes: z.ZodArray<z.ZodObject<{
        target: z.ZodString;
        over: z.ZodInt;
        reply: z.ZodOptional<z.ZodString>;
        reasoning: z.ZodOptional<z.ZodString>;
        arguments: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
    }, z.core.$strip>>;
    placeholder: z.ZodString;
    count: z.ZodInt;
    alike: z.ZodOptional<z.ZodString>;
}, z.core.$strip>, {
    count: number;
}>;
