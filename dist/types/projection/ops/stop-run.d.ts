/** No further attempt of the run starts until it is resumed. This is no step of undo. */
import * as z from 'zod';
export declare const stopRun: import("./operation.ts").Declared<"stop-run", {}, z.ZodObject<{
    of: z.ZodString;
    ends: z.ZodOptional<z.ZodLiteral<true>>;
}, z.core.$strip>, object>;
