/** Several changes as one record and one step of undo. Each sees what those before it have done. */
import { z } from 'zod';
import { type Declared } from './operation.ts';
export declare const batch: Declared<"batch", {
    operations: z.ZodPreprocess<z.ZodArray<z.ZodUnknown>, unknown>;
}, z.ZodObject<{
    operations: z.ZodArray<z.ZodObject<{
        op: z.ZodEnum<{
            delete: "delete";
            edit: "edit";
            pin: "pin";
            restore: "restore";
            retract: "retract";
        }>;
    }, z.core.$loose>>;
}, z.core.$strip>, {
    count: number;
}>;
