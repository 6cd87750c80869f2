/**
 * An overlay is all that operations have done to one message. Each change of its wording, a removal included, is a
 * layer over the earlier ones, so the latest can be taken back alone and a deleted message returns as it last read.
 */
import * as z from 'zod';
import { type Message } from '../log/message.ts';
import { type Role } from '../log/record.ts';
import type { LoggedMessage } from './logged.ts';
export declare const DEFAULT_PLACEHOLDER = ".";
/** A layer says all that differs from the original, so only one of a message's layers applies. */
declare const layerSchema: z.ZodObject<{
    state: z.ZodEnum<{
        deleted: "deleted";
        edited: "edited";
        retracted: "retracted";
    }>;
    author: z.ZodEnum<{
        model: "model";
        user: "user";
    }>;
    placeholder: z.ZodString;
    reply: z.ZodOptional<z.ZodString>;
    reasoning: z.ZodOptional<z.ZodString>;
    role: z.ZodOptional<z.ZodEnum<{
        assistant: "assistant";
        user: "user";
    }>>;
    removedImages: z.ZodOptional<z.ZodArray<z.ZodInt>>;
    removedFiles: z.ZodOptional<z.ZodLiteral<true>>;
    arguments: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
    names: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
    without: z.ZodOptional<z.ZodArray<z.ZodString>>;
    range: z.ZodOptional<z.ZodObject<{
        id: z.ZodString;
        ends: z.ZodArray<z.ZodString>;
    }, z.core.$strip>>;
    alike: z.ZodOptional<z.ZodString>;
    cleared: z.ZodOptional<z.ZodLiteral<true>>;
}, z.core.$strip>;
export declare const overlaySchema: z.ZodObject<{
    layers: z.ZodArray<z.ZodObject<{
        state: z.ZodEnum<{
            deleted: "deleted";
            edited: "edited";
            retracted: "retracted";
        }>;
        author: z.ZodEnum<{
            model: "model";
            user: "user";
        }>;
        placeholder: z.ZodString;
        reply: z.ZodOptional<z.ZodString>;
        reasoning: z.ZodOptional<z.ZodString>;
        role: z.ZodOptional<z.ZodEnum<{
            assistant: "assistant";
            user: "user";
        }>>;
        removedImages: z.ZodOptional<z.ZodArray<z.ZodInt>>;
        removedFiles: z.ZodOptional<z.ZodLiteral<true>>;
        arguments: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
        names: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
        without: z.ZodOptional<z.ZodArray<z.ZodString>>;
        range: z.ZodOptional<z.ZodObject<{
            id: z.ZodString;
            ends: z.ZodArray<z.ZodString>;
        }, z.core.$strip>>;
        alike: z.ZodOptional<z.ZodString>;
        cleared: z.ZodOptional<z.ZodLiteral<true>>;
    }, z.core.$strip>>;
    inserted: z.ZodOptional<z.ZodLiteral<true>>;
    pinned: z.ZodOptional<z.ZodLiteral<true>>;
    opens: z.ZodOptional<z.ZodArray<z.ZodString>>;
}, z.core.$strip>;
export type Layer = z.infer<typeof layerSchema>;
export type Overlay = z.infer<typeof overlaySchema>;
export declare const NO_OVERLAY: Overlay;
/** The role that a message speaks in, under a layer if one is given. A tool result is the user's. */
export declare const roleOf: (logged: LoggedMessage, layer?: Layer) => Role;
export declare const isRemoved: (layer: Layer | undefined) => boolean;
/** Whether two layers make the model read the same. */
export declare function sameLayer(a: Layer | undefined, b: Layer | undefined): boolean;
/** Whether a layer would leave a message just as another has it, or as its original is. */
export declare function addsNothing({ message }: LoggedMessage, layer: Layer, before: Layer | undefined): boolean;
export declare function applyLayer(message: Message, layer: Layer | undefined): Message;
export interface Image {
    /** Position among the images of the original message; `/remove-image` takes it. */
    index: number;
    attachmentId: string;
    mediaType: string;
    name?: string | undefined;
}
export declare function imagesOf({ message }: LoggedMessage, layer: Layer | undefined): Image[];
export {};
