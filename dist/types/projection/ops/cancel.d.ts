import * as z from 'zod';
export declare const cancel: import("./operation.ts").Declared<"cancel", {}, z.ZodObject<{
    of: z.ZodString;
}, z.core.$strip>, object>;
