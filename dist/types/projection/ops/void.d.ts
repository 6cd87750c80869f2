/**
 * DSH takes no event back, and stores one that it could not write as soon as it can. So a record whose write failed is
 * followed by this one. The two reach the disk together or not at all, and the fold passes over the first.
 */
import * as z from 'zod';
export declare const voiding: import("./operation.ts").Declared<"void", Readonly<{
    [k: string]: z.core.$ZodType<unknown, unknown, z.core.$ZodTypeInternals<unknown, unknown>>;
}>, z.ZodObject<{
    of: z.ZodString;
}, z.core.$strip>, object>;
