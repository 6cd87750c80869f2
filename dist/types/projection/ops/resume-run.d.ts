/** Starts the next attempt of a run: by itself while the run is running, and at the user's word when it is not. */
import * as z from 'zod';
export declare const resumeRun: import("./operation.ts").Declared<"resume-run", {}, z.ZodObject<{
    of: z.ZodString;
}, z.core.$strip>, {
    started: boolean;
}>;
