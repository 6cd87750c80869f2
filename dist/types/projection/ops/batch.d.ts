/** Several changes as one record and one step of undo. Each sees what those before it have done. */
import * as z from 'zod';
import { type Declared } from './operation.ts';
declare const NAMES: readonly ['edit', 'retract', 'delete', 'restore', 'pin'];
type MemberName = (typeof NAMES)[number];
export declare const batch: Declared<"batch", {
    operations: z.ZodPreprocess<z.ZodArray<z.ZodUnknown>, unknown>;
}, z.ZodObject<{
    operations: z.ZodArray<z.ZodType<{
        op: MemberName;
    }, unknown, z.core.$ZodTypeInternals<{
        op: MemberName;
    }, unknown>>>;
}, z.core.$strip>, {
    count: number;
}>;
export {};
