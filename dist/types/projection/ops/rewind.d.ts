/** Goes back to before a prompt. Its route and its record are called `mark`. */
import * as z from 'zod';
import { type Message } from '../log/message.ts';
import type { Node } from '../state/node.ts';
import { type Image } from '../state/overlay.ts';
import type { Perspective } from '../state/perspective.ts';
/** A prompt as it goes back into the composer: as it read on the branch that is left, where a range may stand for it. */
export declare function resent(view: Perspective, prompt: Node, cut: Node): {
    message: Message | undefined;
    images: Image[];
};
export declare const rewind: import("./operation.ts").Declared<"mark", {
    seq: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
    messageId: z.ZodOptional<z.ZodString>;
    node: z.ZodOptional<z.ZodPreprocess<z.ZodString, unknown>>;
    label: z.ZodOptional<z.ZodString>;
    turnAt: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
    anyBranch: z.ZodOptional<z.ZodPreprocess<z.ZodBoolean, unknown>>;
}, z.ZodObject<{
    target: z.ZodString;
    at: z.ZodOptional<z.ZodObject<{
        id: z.ZodNullable<z.ZodString>;
        in: z.ZodOptional<z.ZodString>;
        via: z.ZodOptional<z.ZodArray<z.ZodString>>;
        carried: z.ZodOptional<z.ZodArray<z.ZodString>>;
    }, z.core.$strip>>;
    queued: z.ZodArray<z.ZodObject<{
        text: z.ZodString;
        images: z.ZodArray<z.ZodObject<{
            attachmentId: z.ZodString;
            name: z.ZodOptional<z.ZodString>;
            mediaType: z.ZodString;
        }, z.core.$loose>>;
        attachments: z.ZodOptional<z.ZodArray<z.ZodUnion<readonly [z.ZodObject<{
            type: z.ZodLiteral<"image">;
            attachment: z.ZodObject<{
                attachmentId: z.ZodString;
                name: z.ZodOptional<z.ZodString>;
                mediaType: z.ZodString;
            }, z.core.$loose>;
        }, z.core.$strip>, z.ZodObject<{
            type: z.ZodLiteral<"file">;
            attachment: z.ZodObject<{
                attachmentId: z.ZodString;
                name: z.ZodOptional<z.ZodString>;
            }, z.core.$loose>;
        }, z.core.$strip>]>>>;
    }, z.core.$strip>>;
}, z.core.$strip>, {
    text: string;
    images: Image[];
    queued: string[];
}>;
