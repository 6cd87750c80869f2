import * as z from 'zod';
export declare const choiceFields: {
    paths: z.ZodOptional<z.ZodPreprocess<z.ZodArray<z.ZodPipe<z.ZodString, z.ZodTransform<string, string>>>, unknown>>;
    overwrite: z.ZodOptional<z.ZodPreprocess<z.ZodArray<z.ZodPipe<z.ZodString, z.ZodTransform<string, string>>>, unknown>>;
    unsure: z.ZodOptional<z.ZodPreprocess<z.ZodBoolean, unknown>>;
    path: z.ZodOptional<z.ZodPipe<z.ZodString, z.ZodTransform<string, string>>>;
};
export declare const listInput: z.ZodType<{
    seq?: number | undefined;
    messageId?: string | undefined;
    node?: string | undefined;
    label?: string | undefined;
    turnAt?: number | undefined;
    path?: string | undefined;
}, unknown, z.core.$ZodTypeInternals<{
    seq?: number | undefined;
    messageId?: string | undefined;
    node?: string | undefined;
    label?: string | undefined;
    turnAt?: number | undefined;
    path?: string | undefined;
}, unknown>>;
export declare const changesInput: z.ZodType<{
    seq?: number | undefined;
    messageId?: string | undefined;
    node?: string | undefined;
    label?: string | undefined;
    turnAt?: number | undefined;
    against?: string | undefined;
    path?: string | undefined;
}, unknown, z.core.$ZodTypeInternals<{
    seq?: number | undefined;
    messageId?: string | undefined;
    node?: string | undefined;
    label?: string | undefined;
    turnAt?: number | undefined;
    against?: string | undefined;
    path?: string | undefined;
}, unknown>>;
export declare const progressInput: z.ZodType<{
    seen?: number | undefined;
}, unknown, z.core.$ZodTypeInternals<{
    seen?: number | undefined;
}, unknown>>;
