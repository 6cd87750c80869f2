/** The list of operations, as types and by name: from input to an intent, and between a record and its text. */
import type { z } from 'zod';
import { type Author, type SkipReason } from '../log/record.ts';
import type { Declared } from './operation.ts';
import { Refusal } from './refusal.ts';
declare const OPERATIONS: (Declared<"adopt", Readonly<{
    [k: string]: z.core.$ZodType<unknown, unknown, z.core.$ZodTypeInternals<unknown, unknown>>;
}>, z.ZodObject<{
    message: z.ZodCustom<import("../index.js").Message, import("../index.js").Message>;
    kind: z.ZodEnum<{
        context: "context";
        prompt: "prompt";
        reply: "reply";
        result: "result";
    }>;
    inserted: z.ZodBoolean;
    opens: z.ZodOptional<z.ZodLiteral<"after-reply" | true>>;
    owner: z.ZodOptional<z.ZodString>;
    repeats: z.ZodOptional<z.ZodString>;
    rewords: z.ZodOptional<z.ZodLiteral<true>>;
    at: z.ZodOptional<z.ZodString>;
    follows: z.ZodOptional<z.ZodObject<{
        after: z.ZodNullable<z.ZodString>;
        unless: z.ZodOptional<z.ZodArray<z.ZodString>>;
    }, z.core.$strip>>;
}, z.core.$strip>, object> | Declared<"batch", {
    operations: z.ZodPreprocess<z.ZodArray<z.ZodUnknown>, unknown>;
}, z.ZodObject<{
    operations: z.ZodArray<z.ZodType<{
        op: "delete" | "edit" | "pin" | "restore" | "retract";
    }, unknown, z.core.$ZodTypeInternals<{
        op: "delete" | "edit" | "pin" | "restore" | "retract";
    }, unknown>>>;
}, z.core.$strip>, {
    count: number;
}> | Declared<"cancel", {}, z.ZodObject<{
    of: z.ZodString;
}, z.core.$strip>, object> | Declared<"clear-results", {
    keepLast: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
    minTokens: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
}, z.ZodObject<{
    results: z.ZodArray<z.ZodTuple<[z.ZodString, z.ZodString], null>>;
    placeholder: z.ZodString;
    whole: z.ZodOptional<z.ZodLiteral<true>>;
}, z.core.$strip>, {
    count: number;
}> | Declared<"continue", {
    seq: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
    messageId: z.ZodOptional<z.ZodString>;
    node: z.ZodOptional<z.ZodPreprocess<z.ZodString, unknown>>;
    label: z.ZodOptional<z.ZodString>;
    turnAt: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
    provider: z.ZodOptional<z.ZodString>;
    model: z.ZodOptional<z.ZodString>;
    instruction: z.ZodOptional<z.ZodString>;
    text: z.ZodOptional<z.ZodString>;
    keepLater: z.ZodOptional<z.ZodPreprocess<z.ZodBoolean, unknown>>;
}, z.ZodObject<{
    provider: z.ZodOptional<z.ZodString>;
    model: z.ZodOptional<z.ZodString>;
    instruction: z.ZodOptional<z.ZodString>;
    target: z.ZodString;
    head: z.ZodNullable<z.ZodString>;
    keepLater: z.ZodOptional<z.ZodLiteral<"path" | true>>;
    text: z.ZodOptional<z.ZodString>;
    join: z.ZodEnum<{
        exact: "exact";
        spaced: "spaced";
    }>;
    seams: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodTuple<[z.ZodInt, z.ZodString, z.ZodInt], null>>>;
}, z.core.$strip>, {
    started: boolean;
}> | Declared<"delete", {
    seq: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
    messageId: z.ZodOptional<z.ZodString>;
    node: z.ZodOptional<z.ZodPreprocess<z.ZodString, unknown>>;
    label: z.ZodOptional<z.ZodString>;
    turnAt: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
}, z.ZodObject<{
    target: z.ZodString;
    placeholder: z.ZodString;
}, z.core.$strip>, object> | Declared<"discard", {
    seq: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
    messageId: z.ZodOptional<z.ZodString>;
    node: z.ZodOptional<z.ZodPreprocess<z.ZodString, unknown>>;
    label: z.ZodOptional<z.ZodString>;
    turnAt: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
}, z.ZodObject<{
    target: z.ZodString;
    at: z.ZodObject<{
        id: z.ZodNullable<z.ZodString>;
        in: z.ZodOptional<z.ZodString>;
        via: z.ZodOptional<z.ZodArray<z.ZodString>>;
        carried: z.ZodOptional<z.ZodArray<z.ZodString>>;
    }, z.core.$strip>;
    head: z.ZodOptional<z.ZodObject<{
        id: z.ZodNullable<z.ZodString>;
        in: z.ZodOptional<z.ZodString>;
        via: z.ZodOptional<z.ZodArray<z.ZodString>>;
        carried: z.ZodOptional<z.ZodArray<z.ZodString>>;
    }, z.core.$strip>>;
}, z.core.$strip>, object> | Declared<"drop", {
    seq: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
    messageId: z.ZodOptional<z.ZodString>;
    node: z.ZodOptional<z.ZodPreprocess<z.ZodString, unknown>>;
    label: z.ZodOptional<z.ZodString>;
    turnAt: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
}, z.ZodObject<{
    target: z.ZodString;
    last: z.ZodString;
}, z.core.$strip>, object> | Declared<"edit", {
    seq: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
    messageId: z.ZodOptional<z.ZodString>;
    node: z.ZodOptional<z.ZodPreprocess<z.ZodString, unknown>>;
    label: z.ZodOptional<z.ZodString>;
    turnAt: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
    occurrence: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
    text: z.ZodString;
    part: z.ZodOptional<z.ZodType<"all" | "arguments" | "reply" | "thinking", unknown, z.core.$ZodTypeInternals<"all" | "arguments" | "reply" | "thinking", unknown>>>;
    role: z.ZodOptional<z.ZodType<"assistant" | "user", unknown, z.core.$ZodTypeInternals<"assistant" | "user", unknown>>>;
    callId: z.ZodOptional<z.ZodString>;
    passage: z.ZodOptional<z.ZodString>;
}, z.ZodObject<{
    target: z.ZodString;
    text: z.ZodString;
    role: z.ZodOptional<z.ZodEnum<{
        assistant: "assistant";
        user: "user";
    }>>;
    placeholder: z.ZodString;
    part: z.ZodEnum<{
        all: "all";
        arguments: "arguments";
        reply: "reply";
        thinking: "thinking";
    }>;
    callId: z.ZodOptional<z.ZodString>;
    without: z.ZodOptional<z.ZodArray<z.ZodString>>;
}, z.core.$strip>, object> | Declared<"files", {
    seq: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
    messageId: z.ZodOptional<z.ZodString>;
    node: z.ZodOptional<z.ZodPreprocess<z.ZodString, unknown>>;
    label: z.ZodOptional<z.ZodString>;
    turnAt: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
}, z.ZodObject<{
    target: z.ZodOptional<z.ZodString>;
    of: z.ZodOptional<z.ZodString>;
}, z.core.$strip>, object> | Declared<"inherit", Readonly<{
    [k: string]: z.core.$ZodType<unknown, unknown, z.core.$ZodTypeInternals<unknown, unknown>>;
}>, z.ZodObject<{
    head: z.ZodObject<{
        id: z.ZodNullable<z.ZodString>;
        in: z.ZodOptional<z.ZodString>;
        via: z.ZodOptional<z.ZodArray<z.ZodString>>;
        carried: z.ZodOptional<z.ZodArray<z.ZodString>>;
    }, z.core.$strip>;
    overlays: z.ZodArray<z.ZodTuple<[z.ZodString, z.ZodObject<{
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
    }, z.core.$strip>], null>>;
    labels: z.ZodOptional<z.ZodArray<z.ZodObject<{
        at: z.ZodUnion<readonly [z.ZodString, z.ZodObject<{
            id: z.ZodNullable<z.ZodString>;
            in: z.ZodOptional<z.ZodString>;
            via: z.ZodOptional<z.ZodArray<z.ZodString>>;
            carried: z.ZodOptional<z.ZodArray<z.ZodString>>;
        }, z.core.$strip>]>;
        name: z.ZodString;
    }, z.core.$strip>>>;
    discarded: z.ZodOptional<z.ZodArray<z.ZodObject<{
        id: z.ZodNullable<z.ZodString>;
        in: z.ZodOptional<z.ZodString>;
        via: z.ZodOptional<z.ZodArray<z.ZodString>>;
        carried: z.ZodOptional<z.ZodArray<z.ZodString>>;
    }, z.core.$strip>>>;
    note: z.ZodOptional<z.ZodObject<{
        text: z.ZodString;
        depth: z.ZodInt;
    }, z.core.$strip>>;
    sideEdits: z.ZodOptional<z.ZodArray<z.ZodObject<{
        id: z.ZodString;
        at: z.ZodArray<z.ZodInt>;
        replace: z.ZodString;
    }, z.core.$strip>>>;
}, z.core.$strip>, object> | Declared<"insert", {
    seq: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
    messageId: z.ZodOptional<z.ZodString>;
    node: z.ZodOptional<z.ZodPreprocess<z.ZodString, unknown>>;
    label: z.ZodOptional<z.ZodString>;
    turnAt: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
    role: z.ZodType<"assistant" | "user", unknown, z.core.$ZodTypeInternals<"assistant" | "user", unknown>>;
    text: z.ZodString;
    position: z.ZodOptional<z.ZodType<"after" | "before", unknown, z.core.$ZodTypeInternals<"after" | "before", unknown>>>;
}, z.ZodObject<{
    after: z.ZodNullable<z.ZodString>;
    unless: z.ZodOptional<z.ZodArray<z.ZodString>>;
    target: z.ZodString;
    role: z.ZodEnum<{
        assistant: "assistant";
        user: "user";
    }>;
    text: z.ZodString;
    everywhere: z.ZodOptional<z.ZodLiteral<true>>;
}, z.core.$strip>, {
    messageId: string | undefined;
    seq: number | undefined;
}> | Declared<"label", {
    seq: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
    messageId: z.ZodOptional<z.ZodString>;
    node: z.ZodOptional<z.ZodPreprocess<z.ZodString, unknown>>;
    label: z.ZodOptional<z.ZodString>;
    turnAt: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
    name: z.ZodString;
}, z.ZodObject<{
    target: z.ZodString;
    at: z.ZodObject<{
        id: z.ZodNullable<z.ZodString>;
        in: z.ZodOptional<z.ZodString>;
        via: z.ZodOptional<z.ZodArray<z.ZodString>>;
        carried: z.ZodOptional<z.ZodArray<z.ZodString>>;
    }, z.core.$strip>;
    name: z.ZodOptional<z.ZodString>;
}, z.core.$strip>, object> | Declared<"mark", {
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
    images: import("../index.js").Image[];
    queued: string[];
}> | Declared<"note", {
    text: z.ZodString;
    depth: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
}, z.ZodObject<{
    note: z.ZodOptional<z.ZodObject<{
        text: z.ZodString;
        depth: z.ZodInt;
    }, z.core.$strip>>;
}, z.core.$strip>, object> | Declared<"pick", {
    seq: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
    messageId: z.ZodOptional<z.ZodString>;
    node: z.ZodOptional<z.ZodPreprocess<z.ZodString, unknown>>;
    label: z.ZodOptional<z.ZodString>;
    turnAt: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
}, z.ZodObject<{
    target: z.ZodString;
    rest: z.ZodArray<z.ZodString>;
}, z.core.$strip>, object> | Declared<"pin", {
    seq: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
    messageId: z.ZodOptional<z.ZodString>;
    node: z.ZodOptional<z.ZodPreprocess<z.ZodString, unknown>>;
    label: z.ZodOptional<z.ZodString>;
    turnAt: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
    pinned: z.ZodOptional<z.ZodPreprocess<z.ZodBoolean, unknown>>;
}, z.ZodObject<{
    target: z.ZodString;
    pinned: z.ZodBoolean;
}, z.core.$strip>, object> | Declared<"redo", {}, z.ZodObject<{
    of: z.ZodString;
}, z.core.$strip>, object> | Declared<"regenerate", {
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
    seq: number | undefined;
}> | Declared<"remove-image", {
    seq: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
    messageId: z.ZodOptional<z.ZodString>;
    node: z.ZodOptional<z.ZodPreprocess<z.ZodString, unknown>>;
    label: z.ZodOptional<z.ZodString>;
    turnAt: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
    index: z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>;
}, z.ZodObject<{
    target: z.ZodString;
    index: z.ZodInt;
    placeholder: z.ZodString;
}, z.core.$strip>, object> | Declared<"replace", {
    start: z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>;
    end: z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>;
    role: z.ZodType<"assistant" | "user", unknown, z.core.$ZodTypeInternals<"assistant" | "user", unknown>>;
    text: z.ZodString;
}, z.ZodObject<{
    target: z.ZodString;
    rest: z.ZodArray<z.ZodString>;
    role: z.ZodEnum<{
        assistant: "assistant";
        user: "user";
    }>;
    text: z.ZodString;
    placeholder: z.ZodString;
    ends: z.ZodOptional<z.ZodArray<z.ZodString>>;
    without: z.ZodOptional<z.ZodArray<z.ZodString>>;
}, z.core.$strip>, object> | Declared<"replay", {
    prompts: z.ZodArray<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
}, z.ZodObject<{
    prompts: z.ZodArray<z.ZodObject<{
        at: z.ZodObject<{
            id: z.ZodNullable<z.ZodString>;
            in: z.ZodOptional<z.ZodString>;
            via: z.ZodOptional<z.ZodArray<z.ZodString>>;
            carried: z.ZodOptional<z.ZodArray<z.ZodString>>;
        }, z.core.$strip>;
        on: z.ZodObject<{
            id: z.ZodNullable<z.ZodString>;
            in: z.ZodOptional<z.ZodString>;
            via: z.ZodOptional<z.ZodArray<z.ZodString>>;
            carried: z.ZodOptional<z.ZodArray<z.ZodString>>;
        }, z.core.$strip>;
    }, z.core.$strip>>;
}, z.core.$strip>, {
    started: boolean;
    total: number;
}> | Declared<"restore", {
    seq: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
    messageId: z.ZodOptional<z.ZodString>;
    node: z.ZodOptional<z.ZodPreprocess<z.ZodString, unknown>>;
    label: z.ZodOptional<z.ZodString>;
    turnAt: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
    lastChange: z.ZodOptional<z.ZodPreprocess<z.ZodBoolean, unknown>>;
}, z.ZodObject<{
    target: z.ZodString;
    lastChange: z.ZodOptional<z.ZodLiteral<true>>;
    opens: z.ZodOptional<z.ZodArray<z.ZodString>>;
}, z.core.$strip>, object> | Declared<"resume-run", {}, z.ZodObject<{
    of: z.ZodString;
}, z.core.$strip>, {
    started: boolean;
}> | Declared<"retract", {
    seq: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
    messageId: z.ZodOptional<z.ZodString>;
    node: z.ZodOptional<z.ZodPreprocess<z.ZodString, unknown>>;
    label: z.ZodOptional<z.ZodString>;
    turnAt: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
    placeholder: z.ZodOptional<z.ZodString>;
}, z.ZodObject<{
    target: z.ZodString;
    placeholder: z.ZodString;
    removedFiles: z.ZodOptional<z.ZodLiteral<true>>;
}, z.core.$strip>, {
    originalText: string | undefined;
}> | Declared<"retry", {
    provider: z.ZodOptional<z.ZodString>;
    model: z.ZodOptional<z.ZodString>;
}, z.ZodObject<{
    provider: z.ZodOptional<z.ZodString>;
    model: z.ZodOptional<z.ZodString>;
    of: z.ZodString;
    head: z.ZodOptional<z.ZodString>;
}, z.core.$strip>, {
    started: boolean;
    wholeTurn: true | undefined;
}> | Declared<"select", {
    seq: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
    messageId: z.ZodOptional<z.ZodString>;
    node: z.ZodOptional<z.ZodPreprocess<z.ZodString, unknown>>;
    label: z.ZodOptional<z.ZodString>;
    turnAt: z.ZodOptional<z.ZodType<number, unknown, z.core.$ZodTypeInternals<number, unknown>>>;
    exact: z.ZodOptional<z.ZodPreprocess<z.ZodBoolean, unknown>>;
}, z.ZodObject<{
    target: z.ZodString;
    head: z.ZodOptional<z.ZodObject<{
        id: z.ZodNullable<z.ZodString>;
        in: z.ZodOptional<z.ZodString>;
        via: z.ZodOptional<z.ZodArray<z.ZodString>>;
        carried: z.ZodOptional<z.ZodArray<z.ZodString>>;
    }, z.core.$strip>>;
    step: z.ZodOptional<z.ZodLiteral<true>>;
}, z.core.$strip>, object> | Declared<"stop-run", {}, z.ZodObject<{
    of: z.ZodString;
    ends: z.ZodOptional<z.ZodLiteral<true>>;
}, z.core.$strip>, object> | Declared<"substitute", {
    find: z.ZodString;
    replace: z.ZodString;
    matchCase: z.ZodOptional<z.ZodPreprocess<z.ZodBoolean, unknown>>;
    wholeWord: z.ZodOptional<z.ZodPreprocess<z.ZodBoolean, unknown>>;
    only: z.ZodOptional<z.ZodArray<z.ZodString>>;
}, z.ZodObject<{
    replace: z.ZodOptional<z.ZodString>;
    changes: z.ZodArray<z.ZodObject<{
        target: z.ZodString;
        over: z.ZodInt;
        matches: z.ZodOptional<z.ZodArray<z.ZodObject<{
            part: z.ZodEnum<{
                arguments: "arguments";
                name: "name";
                reply: "reply";
                thinking: "thinking";
            }>;
            of: z.ZodOptional<z.ZodString>;
            at: z.ZodArray<z.ZodInt>;
        }, z.core.$strip>>>;
        reply: z.ZodOptional<z.ZodString>;
        reasoning: z.ZodOptional<z.ZodString>;
        arguments: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>>;
    }, z.core.$strip>>;
    sides: z.ZodOptional<z.ZodArray<z.ZodObject<{
        id: z.ZodString;
        at: z.ZodArray<z.ZodInt>;
    }, z.core.$strip>>>;
    placeholder: z.ZodString;
    count: z.ZodInt;
    alike: z.ZodOptional<z.ZodString>;
}, z.core.$strip>, {
    count: number;
    unchanged: import("./search.js").Unchanged[];
}> | Declared<"undo", {
    operationId: z.ZodOptional<z.ZodString>;
}, z.ZodObject<{
    of: z.ZodString;
    head: z.ZodOptional<z.ZodObject<{
        id: z.ZodNullable<z.ZodString>;
        in: z.ZodOptional<z.ZodString>;
        via: z.ZodOptional<z.ZodArray<z.ZodString>>;
        carried: z.ZodOptional<z.ZodArray<z.ZodString>>;
    }, z.core.$strip>>;
}, z.core.$strip>, object> | Declared<"void", Readonly<{
    [k: string]: z.core.$ZodType<unknown, unknown, z.core.$ZodTypeInternals<unknown, unknown>>;
}>, z.ZodObject<{
    of: z.ZodString;
}, z.core.$strip>, object>)[];
type Any = (typeof OPERATIONS)[number];
type Named<N> = Extract<Any, {
    name: N;
}>;
export type OperationName = Any['name'];
export type Operation = {
    [N in OperationName]: {
        op: N;
    } & z.output<Named<N>['record']>;
}[OperationName];
export type OperationOf<N extends OperationName> = Extract<Operation, {
    op: N;
}>;
/** The operations that can be asked for. The fields of the others are an open record, since nothing declares them. */
export type WriteName = {
    [N in OperationName]: string extends keyof NonNullable<Named<N>['request']>['fields'] ? never : N;
}[OperationName];
/** What the user is shown as an operation. The others are bookkeeping. */
export type ShownName = WriteName | 'inherit';
export type InputOf<N extends WriteName> = z.output<Named<N>['input']>;
export type AnswerOf<N extends WriteName> = ReturnType<NonNullable<NonNullable<Named<N>['request']>['answer']>>;
/** An operation as it is asked for, before it is checked against the conversation. */
export interface Intent {
    op: WriteName;
    [field: string]: unknown;
}
export interface Authored {
    operation: Operation;
    author: Author;
    /** The hash of the manifest of a restore of files that went with it. */
    files?: string | undefined;
}
export declare const declarationOf: (name: OperationName) => Declared;
type Request = NonNullable<Declared['request']>;
export declare const requestOf: (name: WriteName) => Request;
export declare const WRITE_NAMES: readonly WriteName[];
export declare const isShown: (name: string) => name is ShownName;
export declare function parseIntent<N extends WriteName>(op: N, input: unknown): (InputOf<N> & Intent & {
    op: N;
}) | Refusal;
export declare const encodeRecord: ({ operation, author, files }: Authored) => string;
export declare function decodeRecord(text: unknown): (Authored & {
    format: number;
}) | SkipReason;
export {};
