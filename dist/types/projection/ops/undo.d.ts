import * as z from 'zod';
export declare const undo: import("./operation.ts").Declared<"undo", {
    operationId: z.ZodOptional<z.ZodString>;
}, z.ZodObject<{
    of: z.ZodString;
    head: z.ZodOptional<z.ZodObject<{
        id: z.ZodNullable<z.ZodString>;
        in: z.ZodOptional<z.ZodString>;
        via: z.ZodOptional<z.ZodArray<z.ZodString>>;
        carried: z.ZodOptional<z.ZodArray<z.ZodString>>;
    }, z.core.$strip>>;
}, z.core.$strip>, object>;
