import * as z from 'zod';
export declare const redo: import("./operation.ts").Declared<"redo", {}, z.ZodObject<{
    of: z.ZodString;
}, z.core.$strip>, object>;
