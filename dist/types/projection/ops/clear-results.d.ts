import * as z from 'zod';
export declare const clearResults: import("./operation.ts").Declared<"clear-results", {
    keepLast: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
    minTokens: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
}, z.ZodObject<{
    results: z.ZodArray<z.ZodTuple<[z.ZodString, z.ZodString], null>>;
    placeholder: z.ZodString;
    whole: z.ZodOptional<z.ZodLiteral<true>>;
}, z.core.$strip>, {
    count: number;
}>;
