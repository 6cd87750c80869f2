import * as z from 'zod';
import { type Route } from '../log/message.ts';
import { type Node } from '../state/node.ts';
import { type Planning } from './operation.ts';
export declare const regenerate: import("./operation.ts").Declared<"regenerate", {
    seq: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
    messageId: z.ZodOptional<z.ZodString>;
    node: z.ZodOptional<z.ZodPreprocess<z.ZodString, unknown>>;
    label: z.ZodOptional<z.ZodString>;
    turnAt: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
    provider: z.ZodOptional<z.ZodString>;
    model: z.ZodOptional<z.ZodString>;
    instruction: z.ZodOptional<z.ZodString>;
    turn: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
    scope: z.ZodOptional<z.ZodType<"reply" | "step" | "turn", unknown, z.core.$ZodTypeInternals<"reply" | "step" | "turn", unknown>>>;
    keepLater: z.ZodOptional<z.ZodPreprocess<z.ZodBoolean, unknown>>;
    text: z.ZodOptional<z.ZodString>;
    fresh: z.ZodOptional<z.ZodPreprocess<z.ZodBoolean, unknown>>;
    replayLater: z.ZodOptional<z.ZodPreprocess<z.ZodBoolean, unknown>>;
    tries: z.ZodOptional<z.ZodArray<z.ZodType<{
        provider?: string | undefined;
        model?: string | undefined;
        instruction?: string | undefined;
    }, unknown, z.core.$ZodTypeInternals<{
        provider?: string | undefined;
        model?: string | undefined;
        instruction?: string | undefined;
    }, unknown>>>>;
}, z.ZodObject<{
    provider: z.ZodOptional<z.ZodString>;
    model: z.ZodOptional<z.ZodString>;
    instruction: z.ZodOptional<z.ZodString>;
    target: z.ZodString;
    head: z.ZodNullable<z.ZodString>;
    keepLater: z.ZodOptional<z.ZodLiteral<"path" | true>>;
    text: z.ZodOptional<z.ZodString>;
    wholeTurn: z.ZodOptional<z.ZodLiteral<true>>;
    fresh: z.ZodOptional<z.ZodLiteral<true>>;
    reworded: z.ZodOptional<z.ZodString>;
    tries: z.ZodOptional<z.ZodArray<z.ZodObject<{
        provider: z.ZodOptional<z.ZodString>;
        model: z.ZodOptional<z.ZodString>;
        instruction: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>>;
    replays: z.ZodOptional<z.ZodArray<z.ZodString>>;
}, z.core.$strip>, {
    started: boolean;
    wholeTurn: true | undefined;
    /** That of the new wording. */
    seq: number | undefined;
}>;
/** Whether the model that is asked would refuse to go on from these steps of a turn. */
export declare function lacksSignatures({ view, composed }: Planning, turn: readonly Node[], asked: Route | undefined): boolean;
