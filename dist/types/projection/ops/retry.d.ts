/** Makes the attempt that came to nothing again, as it was asked, or with another model. */
import * as z from 'zod';
export declare const retry: import("./operation.ts").Declared<"retry", {
    provider: z.ZodOptional<z.ZodString>;
    model: z.ZodOptional<z.ZodString>;
}, z.ZodObject<{
    provider: z.ZodOptional<z.ZodString>;
    model: z.ZodOptional<z.ZodString>;
    of: z.ZodString;
    head: z.ZodOptional<z.ZodString>;
}, z.core.$strip>, {
    started: boolean;
    wholeTurn: true | undefined;
}>;
