export declare const OPERATIONS: readonly [import("./operation.js").Declared<"edit", {
    seq: import("zod").ZodOptional<import("zod").ZodType<number, unknown, import("zod/v4/core").$ZodTypeInternals<number, unknown>>>;
    messageId: import("zod").ZodOptional<import("zod").ZodString>;
    node: import("zod").ZodOptional<import("zod").ZodPreprocess<import("zod").ZodString, unknown>>;
    label: import("zod").ZodOptional<import("zod").ZodString>;
    turnAt: import("zod").ZodOptional<import("zod").ZodType<number, unknown, import("zod/v4/core").$ZodTypeInternals<number, unknown>>>;
    occurrence: import("zod").ZodOptional<import("zod").ZodType<number, unknown, import("zod/v4/core").$ZodTypeInternals<number, unknown>>>;
    text: import("zod").ZodString;
    part: import("zod").ZodOptional<import("zod").ZodType<"all" | "arguments" | "reply" | "thinking", unknown, import("zod/v4/core").$ZodTypeInternals<"all" | "arguments" | "reply" | "thinking", unknown>>>;
    role: import("zod").ZodOptional<import("zod").ZodType<"assistant" | "user", unknown, import("zod/v4/core").$ZodTypeInternals<"assistant" | "user", unknown>>>;
    callId: import("zod").ZodOptional<import("zod").ZodString>;
    passage: import("zod").ZodOptional<import("zod").ZodString>;
}, import("zod").ZodObject<{
    target: import("zod").ZodString;
    text: import("zod").ZodString;
    role: import("zod").ZodOptional<import("zod").ZodEnum<{
        assistant: "assistant";
        user: "user";
    }>>;
    placeholder: import("zod").ZodString;
    part: import("zod").ZodEnum<{
        all: "all";
        arguments: "arguments";
        reply: "reply";
        thinking: "thinking";
    }>;
    callId: import("zod").ZodOptional<import("zod").ZodString>;
    without: import("zod").ZodOptional<import("zod").ZodArray<import("zod").ZodString>>;
}, import("zod/v4/core").$strip>, object>, import("./operation.js").Declared<"delete", {
    seq: import("zod").ZodOptional<import("zod").ZodType<number, unknown, import("zod/v4/core").$ZodTypeInternals<number, unknown>>>;
    messageId: import("zod").ZodOptional<import("zod").ZodString>;
    node: import("zod").ZodOptional<import("zod").ZodPreprocess<import("zod").ZodString, unknown>>;
    label: import("zod").ZodOptional<import("zod").ZodString>;
    turnAt: import("zod").ZodOptional<import("zod").ZodType<number, unknown, import("zod/v4/core").$ZodTypeInternals<number, unknown>>>;
}, import("zod").ZodObject<{
    target: import("zod").ZodString;
    placeholder: import("zod").ZodString;
}, import("zod/v4/core").$strip>, object>, import("./operation.js").Declared<"replace", {
    start: import("zod").ZodType<number, unknown, import("zod/v4/core").$ZodTypeInternals<number, unknown>>;
    end: import("zod").ZodType<number, unknown, import("zod/v4/core").$ZodTypeInternals<number, unknown>>;
    role: import("zod").ZodType<"assistant" | "user", unknown, import("zod/v4/core").$ZodTypeInternals<"assistant" | "user", unknown>>;
    text: import("zod").ZodString;
}, import("zod").ZodObject<{
    target: import("zod").ZodString;
    rest: import("zod").ZodArray<import("zod").ZodString>;
    role: import("zod").ZodEnum<{
        assistant: "assistant";
        user: "user";
    }>;
    text: import("zod").ZodString;
    placeholder: import("zod").ZodString;
    ends: import("zod").ZodOptional<import("zod").ZodArray<import("zod").ZodString>>;
    without: import("zod").ZodOptional<import("zod").ZodArray<import("zod").ZodString>>;
}, import("zod/v4/core").$strip>, object>, import("./operation.js").Declared<"retract", {
    seq: import("zod").ZodOptional<import("zod").ZodType<number, unknown, import("zod/v4/core").$ZodTypeInternals<number, unknown>>>;
    messageId: import("zod").ZodOptional<import("zod").ZodString>;
    node: import("zod").ZodOptional<import("zod").ZodPreprocess<import("zod").ZodString, unknown>>;
    label: import("zod").ZodOptional<import("zod").ZodString>;
    turnAt: import("zod").ZodOptional<import("zod").ZodType<number, unknown, import("zod/v4/core").$ZodTypeInternals<number, unknown>>>;
    placeholder: import("zod").ZodOptional<import("zod").ZodString>;
}, import("zod").ZodObject<{
    target: import("zod").ZodString;
    placeholder: import("zod").ZodString;
    removedFiles: import("zod").ZodOptional<import("zod").ZodLiteral<true>>;
}, import("zod/v4/core").$strip>, {
    originalText: string | undefined;
}>, import("./operation.js").Declared<"remove-image", {
    seq: import("zod").ZodOptional<import("zod").ZodType<number, unknown, import("zod/v4/core").$ZodTypeInternals<number, unknown>>>;
    messageId: import("zod").ZodOptional<import("zod").ZodString>;
    node: import("zod").ZodOptional<import("zod").ZodPreprocess<import("zod").ZodString, unknown>>;
    label: import("zod").ZodOptional<import("zod").ZodString>;
    turnAt: import("zod").ZodOptional<import("zod").ZodType<number, unknown, import("zod/v4/core").$ZodTypeInternals<number, unknown>>>;
    index: import("zod").ZodType<number, unknown, import("zod/v4/core").$ZodTypeInternals<number, unknown>>;
}, import("zod").ZodObject<{
    target: import("zod").ZodString;
    index: import("zod").ZodInt;
    placeholder: import("zod").ZodString;
}, import("zod/v4/core").$strip>, object>, import("./operation.js").Declared<"insert", {
    seq: import("zod").ZodOptional<import("zod").ZodType<number, unknown, import("zod/v4/core").$ZodTypeInternals<number, unknown>>>;
    messageId: import("zod").ZodOptional<import("zod").ZodString>;
    node: import("zod").ZodOptional<import("zod").ZodPreprocess<import("zod").ZodString, unknown>>;
    label: import("zod").ZodOptional<import("zod").ZodString>;
    turnAt: import("zod").ZodOptional<import("zod").ZodType<number, unknown, import("zod/v4/core").$ZodTypeInternals<number, unknown>>>;
    role: import("zod").ZodType<"assistant" | "user", unknown, import("zod/v4/core").$ZodTypeInternals<"assistant" | "user", unknown>>;
    text: import("zod").ZodString;
    position: import("zod").ZodOptional<import("zod").ZodType<"after" | "before", unknown, import("zod/v4/core").$ZodTypeInternals<"after" | "before", unknown>>>;
}, import("zod").ZodObject<{
    after: import("zod").ZodNullable<import("zod").ZodString>;
    unless: import("zod").ZodOptional<import("zod").ZodArray<import("zod").ZodString>>;
    target: import("zod").ZodString;
    role: import("zod").ZodEnum<{
        assistant: "assistant";
        user: "user";
    }>;
    text: import("zod").ZodString;
    everywhere: import("zod").ZodOptional<import("zod").ZodLiteral<true>>;
}, import("zod/v4/core").$strip>, {
    messageId: string | undefined;
    seq: number | undefined;
}>, import("./operation.js").Declared<"pin", {
    seq: import("zod").ZodOptional<import("zod").ZodType<number, unknown, import("zod/v4/core").$ZodTypeInternals<number, unknown>>>;
    messageId: import("zod").ZodOptional<import("zod").ZodString>;
    node: import("zod").ZodOptional<import("zod").ZodPreprocess<import("zod").ZodString, unknown>>;
    label: import("zod").ZodOptional<import("zod").ZodString>;
    turnAt: import("zod").ZodOptional<import("zod").ZodType<number, unknown, import("zod/v4/core").$ZodTypeInternals<number, unknown>>>;
    pinned: import("zod").ZodOptional<import("zod").ZodPreprocess<import("zod").ZodBoolean, unknown>>;
}, import("zod").ZodObject<{
    target: import("zod").ZodString;
    pinned: import("zod").ZodBoolean;
}, import("zod/v4/core").$strip>, object>, import("./operation.js").Declared<"note", {
    text: import("zod").ZodString;
    depth: import("zod").ZodOptional<import("zod").ZodType<number, unknown, import("zod/v4/core").$ZodTypeInternals<number, unknown>>>;
}, import("zod").ZodObject<{
    note: import("zod").ZodOptional<import("zod").ZodObject<{
        text: import("zod").ZodString;
        depth: import("zod").ZodInt;
    }, import("zod/v4/core").$strip>>;
}, import("zod/v4/core").$strip>, object>, import("./operation.js").Declared<"substitute", {
    find: import("zod").ZodString;
    replace: import("zod").ZodString;
    matchCase: import("zod").ZodOptional<import("zod").ZodPreprocess<import("zod").ZodBoolean, unknown>>;
    wholeWord: import("zod").ZodOptional<import("zod").ZodPreprocess<import("zod").ZodBoolean, unknown>>;
    only: import("zod").ZodOptional<import("zod").ZodArray<import("zod").ZodString>>;
}, import("zod").ZodObject<{
    replace: import("zod").ZodOptional<import("zod").ZodString>;
    changes: import("zod").ZodArray<import("zod").ZodObject<{
        target: import("zod").ZodString;
        over: import("zod").ZodInt;
        matches: import("zod").ZodOptional<import("zod").ZodArray<import("zod").ZodObject<{
            part: import("zod").ZodEnum<{
                arguments: "arguments";
                name: "name";
                reply: "reply";
                thinking: "thinking";
            }>;
            of: import("zod").ZodOptional<import("zod").ZodString>;
            at: import("zod").ZodArray<import("zod").ZodInt>;
        }, import("zod/v4/core").$strip>>>;
        reply: import("zod").ZodOptional<import("zod").ZodString>;
        reasoning: import("zod").ZodOptional<import("zod").ZodString>;
        arguments: import("zod").ZodOptional<import("zod").ZodRecord<import("zod").ZodString, import("zod").ZodString>>;
    }, import("zod/v4/core").$strip>>;
    sides: import("zod").ZodOptional<import("zod").ZodArray<import("zod").ZodObject<{
        id: import("zod").ZodString;
        at: import("zod").ZodArray<import("zod").ZodInt>;
    }, import("zod/v4/core").$strip>>>;
    placeholder: import("zod").ZodString;
    count: import("zod").ZodInt;
    alike: import("zod").ZodOptional<import("zod").ZodString>;
}, import("zod/v4/core").$strip>, {
    count: number;
    unchanged: import("./search.js").Unchanged[];
}>, import("./operation.js").Declared<"clear-results", {
    keepLast: import("zod").ZodOptional<import("zod").ZodType<number, unknown, import("zod/v4/core").$ZodTypeInternals<number, unknown>>>;
    minTokens: import("zod").ZodOptional<import("zod").ZodType<number, unknown, import("zod/v4/core").$ZodTypeInternals<number, unknown>>>;
}, import("zod").ZodObject<{
    results: import("zod").ZodArray<import("zod").ZodTuple<[import("zod").ZodString, import("zod").ZodString], null>>;
    placeholder: import("zod").ZodString;
    whole: import("zod").ZodOptional<import("zod").ZodLiteral<true>>;
}, import("zod/v4/core").$strip>, {
    count: number;
}>, import("./operation.js").Declared<"batch", {
    operations: import("zod").ZodPreprocess<import("zod").ZodArray<import("zod").ZodUnknown>, unknown>;
}, import("zod").ZodObject<{
    operations: import("zod").ZodArray<import("zod").ZodObject<{
        op: import("zod").ZodEnum<{
            delete: "delete";
            edit: "edit";
            pin: "pin";
            restore: "restore";
            retract: "retract";
        }>;
    }, import("zod/v4/core").$loose>>;
}, import("zod/v4/core").$strip>, {
    count: number;
}>, import("./operation.js").Declared<"mark", {
    seq: import("zod").ZodOptional<import("zod").ZodType<number, unknown, import("zod/v4/core").$ZodTypeInternals<number, unknown>>>;
    messageId: import("zod").ZodOptional<import("zod").ZodString>;
    node: import("zod").ZodOptional<import("zod").ZodPreprocess<import("zod").ZodString, unknown>>;
    label: import("zod").ZodOptional<import("zod").ZodString>;
    turnAt: import("zod").ZodOptional<import("zod").ZodType<number, unknown, import("zod/v4/core").$ZodTypeInternals<number, unknown>>>;
    anyBranch: import("zod").ZodOptional<import("zod").ZodPreprocess<import("zod").ZodBoolean, unknown>>;
}, import("zod").ZodObject<{
    target: import("zod").ZodString;
    at: import("zod").ZodOptional<import("zod").ZodObject<{
        id: import("zod").ZodNullable<import("zod").ZodString>;
        in: import("zod").ZodOptional<import("zod").ZodString>;
        via: import("zod").ZodOptional<import("zod").ZodArray<import("zod").ZodString>>;
        carried: import("zod").ZodOptional<import("zod").ZodArray<import("zod").ZodString>>;
    }, import("zod/v4/core").$strip>>;
    queued: import("zod").ZodArray<import("zod").ZodObject<{
        text: import("zod").ZodString;
        images: import("zod").ZodArray<import("zod").ZodObject<{
            attachmentId: import("zod").ZodString;
            name: import("zod").ZodOptional<import("zod").ZodString>;
            mediaType: import("zod").ZodString;
        }, import("zod/v4/core").$loose>>;
        attachments: import("zod").ZodOptional<import("zod").ZodArray<import("zod").ZodUnion<readonly [import("zod").ZodObject<{
            type: import("zod").ZodLiteral<"image">;
            attachment: import("zod").ZodObject<{
                attachmentId: import("zod").ZodString;
                name: import("zod").ZodOptional<import("zod").ZodString>;
                mediaType: import("zod").ZodString;
            }, import("zod/v4/core").$loose>;
        }, import("zod/v4/core").$strip>, import("zod").ZodObject<{
            type: import("zod").ZodLiteral<"file">;
            attachment: import("zod").ZodObject<{
                attachmentId: import("zod").ZodString;
                name: import("zod").ZodOptional<import("zod").ZodString>;
            }, import("zod/v4/core").$loose>;
        }, import("zod/v4/core").$strip>]>>>;
    }, import("zod/v4/core").$strip>>;
}, import("zod/v4/core").$strip>, {
    text: string;
    images: import("../index.js").Image[];
    queued: string[];
}>, import("./operation.js").Declared<"cancel", {}, import("zod").ZodObject<{
    of: import("zod").ZodString;
}, import("zod/v4/core").$strip>, object>, import("./operation.js").Declared<"regenerate", {
    seq: import("zod").ZodOptional<import("zod").ZodType<number, unknown, import("zod/v4/core").$ZodTypeInternals<number, unknown>>>;
    messageId: import("zod").ZodOptional<import("zod").ZodString>;
    node: import("zod").ZodOptional<import("zod").ZodPreprocess<import("zod").ZodString, unknown>>;
    label: import("zod").ZodOptional<import("zod").ZodString>;
    turnAt: import("zod").ZodOptional<import("zod").ZodType<number, unknown, import("zod/v4/core").$ZodTypeInternals<number, unknown>>>;
    provider: import("zod").ZodOptional<import("zod").ZodString>;
    model: import("zod").ZodOptional<import("zod").ZodString>;
    instruction: import("zod").ZodOptional<import("zod").ZodString>;
    turn: import("zod").ZodOptional<import("zod").ZodType<number, unknown, import("zod/v4/core").$ZodTypeInternals<number, unknown>>>;
    scope: import("zod").ZodOptional<import("zod").ZodType<"reply" | "step" | "turn", unknown, import("zod/v4/core").$ZodTypeInternals<"reply" | "step" | "turn", unknown>>>;
    keepLater: import("zod").ZodOptional<import("zod").ZodPreprocess<import("zod").ZodBoolean, unknown>>;
    text: import("zod").ZodOptional<import("zod").ZodString>;
    fresh: import("zod").ZodOptional<import("zod").ZodPreprocess<import("zod").ZodBoolean, unknown>>;
    replayLater: import("zod").ZodOptional<import("zod").ZodPreprocess<import("zod").ZodBoolean, unknown>>;
    tries: import("zod").ZodOptional<import("zod").ZodArray<import("zod").ZodType<{
        provider?: string | undefined;
        model?: string | undefined;
        instruction?: string | undefined;
    }, unknown, import("zod/v4/core").$ZodTypeInternals<{
        provider?: string | undefined;
        model?: string | undefined;
        instruction?: string | undefined;
    }, unknown>>>>;
}, import("zod").ZodObject<{
    provider: import("zod").ZodOptional<import("zod").ZodString>;
    model: import("zod").ZodOptional<import("zod").ZodString>;
    instruction: import("zod").ZodOptional<import("zod").ZodString>;
    target: import("zod").ZodString;
    head: import("zod").ZodNullable<import("zod").ZodString>;
    keepLater: import("zod").ZodOptional<import("zod").ZodLiteral<"path" | true>>;
    text: import("zod").ZodOptional<import("zod").ZodString>;
    wholeTurn: import("zod").ZodOptional<import("zod").ZodLiteral<true>>;
    fresh: import("zod").ZodOptional<import("zod").ZodLiteral<true>>;
    reworded: import("zod").ZodOptional<import("zod").ZodString>;
    tries: import("zod").ZodOptional<import("zod").ZodArray<import("zod").ZodObject<{
        provider: import("zod").ZodOptional<import("zod").ZodString>;
        model: import("zod").ZodOptional<import("zod").ZodString>;
        instruction: import("zod").ZodOptional<import("zod").ZodString>;
    }, import("zod/v4/core").$strip>>>;
    replays: import("zod").ZodOptional<import("zod").ZodArray<import("zod").ZodString>>;
}, import("zod/v4/core").$strip>, {
    started: boolean;
    wholeTurn: true | undefined;
    seq: number | undefined;
}>, import("./operation.js").Declared<"continue", {
    seq: import("zod").ZodOptional<import("zod").ZodType<number, unknown, import("zod/v4/core").$ZodTypeInternals<number, unknown>>>;
    messageId: import("zod").ZodOptional<import("zod").ZodString>;
    node: import("zod").ZodOptional<import("zod").ZodPreprocess<import("zod").ZodString, unknown>>;
    label: import("zod").ZodOptional<import("zod").ZodString>;
    turnAt: import("zod").ZodOptional<import("zod").ZodType<number, unknown, import("zod/v4/core").$ZodTypeInternals<number, unknown>>>;
    provider: import("zod").ZodOptional<import("zod").ZodString>;
    model: import("zod").ZodOptional<import("zod").ZodString>;
    instruction: import("zod").ZodOptional<import("zod").ZodString>;
    text: import("zod").ZodOptional<import("zod").ZodString>;
    keepLater: import("zod").ZodOptional<import("zod").ZodPreprocess<import("zod").ZodBoolean, unknown>>;
}, import("zod").ZodObject<{
    provider: import("zod").ZodOptional<import("zod").ZodString>;
    model: import("zod").ZodOptional<import("zod").ZodString>;
    instruction: import("zod").ZodOptional<import("zod").ZodString>;
    target: import("zod").ZodString;
    head: import("zod").ZodNullable<import("zod").ZodString>;
    keepLater: import("zod").ZodOptional<import("zod").ZodLiteral<"path" | true>>;
    text: import("zod").ZodOptional<import("zod").ZodString>;
    join: import("zod").ZodEnum<{
        exact: "exact";
        spaced: "spaced";
    }>;
}, import("zod/v4/core").$strip>, {
    started: boolean;
}>, import("./operation.js").Declared<"retry", {
    provider: import("zod").ZodOptional<import("zod").ZodString>;
    model: import("zod").ZodOptional<import("zod").ZodString>;
}, import("zod").ZodObject<{
    provider: import("zod").ZodOptional<import("zod").ZodString>;
    model: import("zod").ZodOptional<import("zod").ZodString>;
    of: import("zod").ZodString;
}, import("zod/v4/core").$strip>, {
    started: boolean;
}>, import("./operation.js").Declared<"select", {
    seq: import("zod").ZodOptional<import("zod").ZodType<number, unknown, import("zod/v4/core").$ZodTypeInternals<number, unknown>>>;
    messageId: import("zod").ZodOptional<import("zod").ZodString>;
    node: import("zod").ZodOptional<import("zod").ZodPreprocess<import("zod").ZodString, unknown>>;
    label: import("zod").ZodOptional<import("zod").ZodString>;
    turnAt: import("zod").ZodOptional<import("zod").ZodType<number, unknown, import("zod/v4/core").$ZodTypeInternals<number, unknown>>>;
    exact: import("zod").ZodOptional<import("zod").ZodPreprocess<import("zod").ZodBoolean, unknown>>;
}, import("zod").ZodObject<{
    target: import("zod").ZodString;
    head: import("zod").ZodOptional<import("zod").ZodObject<{
        id: import("zod").ZodNullable<import("zod").ZodString>;
        in: import("zod").ZodOptional<import("zod").ZodString>;
        via: import("zod").ZodOptional<import("zod").ZodArray<import("zod").ZodString>>;
        carried: import("zod").ZodOptional<import("zod").ZodArray<import("zod").ZodString>>;
    }, import("zod/v4/core").$strip>>;
    step: import("zod").ZodOptional<import("zod").ZodLiteral<true>>;
}, import("zod/v4/core").$strip>, object>, import("./operation.js").Declared<"drop", {
    seq: import("zod").ZodOptional<import("zod").ZodType<number, unknown, import("zod/v4/core").$ZodTypeInternals<number, unknown>>>;
    messageId: import("zod").ZodOptional<import("zod").ZodString>;
    node: import("zod").ZodOptional<import("zod").ZodPreprocess<import("zod").ZodString, unknown>>;
    label: import("zod").ZodOptional<import("zod").ZodString>;
    turnAt: import("zod").ZodOptional<import("zod").ZodType<number, unknown, import("zod/v4/core").$ZodTypeInternals<number, unknown>>>;
}, import("zod").ZodObject<{
    target: import("zod").ZodString;
    last: import("zod").ZodString;
}, import("zod/v4/core").$strip>, object>, import("./operation.js").Declared<"pick", {
    seq: import("zod").ZodOptional<import("zod").ZodType<number, unknown, import("zod/v4/core").$ZodTypeInternals<number, unknown>>>;
    messageId: import("zod").ZodOptional<import("zod").ZodString>;
    node: import("zod").ZodOptional<import("zod").ZodPreprocess<import("zod").ZodString, unknown>>;
    label: import("zod").ZodOptional<import("zod").ZodString>;
    turnAt: import("zod").ZodOptional<import("zod").ZodType<number, unknown, import("zod/v4/core").$ZodTypeInternals<number, unknown>>>;
}, import("zod").ZodObject<{
    target: import("zod").ZodString;
    rest: import("zod").ZodArray<import("zod").ZodString>;
}, import("zod/v4/core").$strip>, object>, import("./operation.js").Declared<"label", {
    seq: import("zod").ZodOptional<import("zod").ZodType<number, unknown, import("zod/v4/core").$ZodTypeInternals<number, unknown>>>;
    messageId: import("zod").ZodOptional<import("zod").ZodString>;
    node: import("zod").ZodOptional<import("zod").ZodPreprocess<import("zod").ZodString, unknown>>;
    label: import("zod").ZodOptional<import("zod").ZodString>;
    turnAt: import("zod").ZodOptional<import("zod").ZodType<number, unknown, import("zod/v4/core").$ZodTypeInternals<number, unknown>>>;
    name: import("zod").ZodString;
}, import("zod").ZodObject<{
    target: import("zod").ZodString;
    at: import("zod").ZodObject<{
        id: import("zod").ZodNullable<import("zod").ZodString>;
        in: import("zod").ZodOptional<import("zod").ZodString>;
        via: import("zod").ZodOptional<import("zod").ZodArray<import("zod").ZodString>>;
        carried: import("zod").ZodOptional<import("zod").ZodArray<import("zod").ZodString>>;
    }, import("zod/v4/core").$strip>;
    name: import("zod").ZodOptional<import("zod").ZodString>;
}, import("zod/v4/core").$strip>, object>, import("./operation.js").Declared<"discard", {
    seq: import("zod").ZodOptional<import("zod").ZodType<number, unknown, import("zod/v4/core").$ZodTypeInternals<number, unknown>>>;
    messageId: import("zod").ZodOptional<import("zod").ZodString>;
    node: import("zod").ZodOptional<import("zod").ZodPreprocess<import("zod").ZodString, unknown>>;
    label: import("zod").ZodOptional<import("zod").ZodString>;
    turnAt: import("zod").ZodOptional<import("zod").ZodType<number, unknown, import("zod/v4/core").$ZodTypeInternals<number, unknown>>>;
}, import("zod").ZodObject<{
    target: import("zod").ZodString;
    at: import("zod").ZodObject<{
        id: import("zod").ZodNullable<import("zod").ZodString>;
        in: import("zod").ZodOptional<import("zod").ZodString>;
        via: import("zod").ZodOptional<import("zod").ZodArray<import("zod").ZodString>>;
        carried: import("zod").ZodOptional<import("zod").ZodArray<import("zod").ZodString>>;
    }, import("zod/v4/core").$strip>;
    head: import("zod").ZodOptional<import("zod").ZodObject<{
        id: import("zod").ZodNullable<import("zod").ZodString>;
        in: import("zod").ZodOptional<import("zod").ZodString>;
        via: import("zod").ZodOptional<import("zod").ZodArray<import("zod").ZodString>>;
        carried: import("zod").ZodOptional<import("zod").ZodArray<import("zod").ZodString>>;
    }, import("zod/v4/core").$strip>>;
}, import("zod/v4/core").$strip>, object>, import("./operation.js").Declared<"replay", {
    prompts: import("zod").ZodArray<import("zod").ZodType<number, unknown, import("zod/v4/core").$ZodTypeInternals<number, unknown>>>;
}, import("zod").ZodObject<{
    prompts: import("zod").ZodArray<import("zod").ZodObject<{
        at: import("zod").ZodObject<{
            id: import("zod").ZodNullable<import("zod").ZodString>;
            in: import("zod").ZodOptional<import("zod").ZodString>;
            via: import("zod").ZodOptional<import("zod").ZodArray<import("zod").ZodString>>;
            carried: import("zod").ZodOptional<import("zod").ZodArray<import("zod").ZodString>>;
        }, import("zod/v4/core").$strip>;
        on: import("zod").ZodObject<{
            id: import("zod").ZodNullable<import("zod").ZodString>;
            in: import("zod").ZodOptional<import("zod").ZodString>;
            via: import("zod").ZodOptional<import("zod").ZodArray<import("zod").ZodString>>;
            carried: import("zod").ZodOptional<import("zod").ZodArray<import("zod").ZodString>>;
        }, import("zod/v4/core").$strip>;
    }, import("zod/v4/core").$strip>>;
}, import("zod/v4/core").$strip>, {
    started: boolean;
    total: number;
}>, import("./operation.js").Declared<"stop-run", {}, import("zod").ZodObject<{
    of: import("zod").ZodString;
    ends: import("zod").ZodOptional<import("zod").ZodLiteral<true>>;
}, import("zod/v4/core").$strip>, object>, import("./operation.js").Declared<"resume-run", {}, import("zod").ZodObject<{
    of: import("zod").ZodString;
}, import("zod/v4/core").$strip>, {
    started: boolean;
}>, import("./operation.js").Declared<"restore", {
    seq: import("zod").ZodOptional<import("zod").ZodType<number, unknown, import("zod/v4/core").$ZodTypeInternals<number, unknown>>>;
    messageId: import("zod").ZodOptional<import("zod").ZodString>;
    node: import("zod").ZodOptional<import("zod").ZodPreprocess<import("zod").ZodString, unknown>>;
    label: import("zod").ZodOptional<import("zod").ZodString>;
    turnAt: import("zod").ZodOptional<import("zod").ZodType<number, unknown, import("zod/v4/core").$ZodTypeInternals<number, unknown>>>;
    lastChange: import("zod").ZodOptional<import("zod").ZodPreprocess<import("zod").ZodBoolean, unknown>>;
}, import("zod").ZodObject<{
    target: import("zod").ZodString;
    lastChange: import("zod").ZodOptional<import("zod").ZodLiteral<true>>;
}, import("zod/v4/core").$strip>, object>, import("./operation.js").Declared<"files", {
    seq: import("zod").ZodOptional<import("zod").ZodType<number, unknown, import("zod/v4/core").$ZodTypeInternals<number, unknown>>>;
    messageId: import("zod").ZodOptional<import("zod").ZodString>;
    node: import("zod").ZodOptional<import("zod").ZodPreprocess<import("zod").ZodString, unknown>>;
    label: import("zod").ZodOptional<import("zod").ZodString>;
    turnAt: import("zod").ZodOptional<import("zod").ZodType<number, unknown, import("zod/v4/core").$ZodTypeInternals<number, unknown>>>;
}, import("zod").ZodObject<{
    target: import("zod").ZodOptional<import("zod").ZodString>;
    of: import("zod").ZodOptional<import("zod").ZodString>;
}, import("zod/v4/core").$strip>, object>, import("./operation.js").Declared<"undo", {
    operationId: import("zod").ZodOptional<import("zod").ZodString>;
}, import("zod").ZodObject<{
    of: import("zod").ZodString;
    head: import("zod").ZodOptional<import("zod").ZodObject<{
        id: import("zod").ZodNullable<import("zod").ZodString>;
        in: import("zod").ZodOptional<import("zod").ZodString>;
        via: import("zod").ZodOptional<import("zod").ZodArray<import("zod").ZodString>>;
        carried: import("zod").ZodOptional<import("zod").ZodArray<import("zod").ZodString>>;
    }, import("zod/v4/core").$strip>>;
}, import("zod/v4/core").$strip>, object>, import("./operation.js").Declared<"redo", {}, import("zod").ZodObject<{
    of: import("zod").ZodString;
}, import("zod/v4/core").$strip>, object>, import("./operation.js").Declared<"inherit", Readonly<{
    [k: string]: import("zod/v4/core").$ZodType<unknown, unknown, import("zod/v4/core").$ZodTypeInternals<unknown, unknown>>;
}>, import("zod").ZodObject<{
    head: import("zod").ZodObject<{
        id: import("zod").ZodNullable<import("zod").ZodString>;
        in: import("zod").ZodOptional<import("zod").ZodString>;
        via: import("zod").ZodOptional<import("zod").ZodArray<import("zod").ZodString>>;
        carried: import("zod").ZodOptional<import("zod").ZodArray<import("zod").ZodString>>;
    }, import("zod/v4/core").$strip>;
    overlays: import("zod").ZodArray<import("zod").ZodTuple<[import("zod").ZodString, import("zod").ZodObject<{
        layers: import("zod").ZodArray<import("zod").ZodObject<{
            state: import("zod").ZodEnum<{
                deleted: "deleted";
                edited: "edited";
                retracted: "retracted";
            }>;
            author: import("zod").ZodEnum<{
                model: "model";
                user: "user";
            }>;
            placeholder: import("zod").ZodString;
            reply: import("zod").ZodOptional<import("zod").ZodString>;
            reasoning: import("zod").ZodOptional<import("zod").ZodString>;
            role: import("zod").ZodOptional<import("zod").ZodEnum<{
                assistant: "assistant";
                user: "user";
            }>>;
            removedImages: import("zod").ZodOptional<import("zod").ZodArray<import("zod").ZodInt>>;
            removedFiles: import("zod").ZodOptional<import("zod").ZodLiteral<true>>;
            arguments: import("zod").ZodOptional<import("zod").ZodRecord<import("zod").ZodString, import("zod").ZodString>>;
            names: import("zod").ZodOptional<import("zod").ZodRecord<import("zod").ZodString, import("zod").ZodString>>;
            without: import("zod").ZodOptional<import("zod").ZodArray<import("zod").ZodString>>;
            range: import("zod").ZodOptional<import("zod").ZodObject<{
                id: import("zod").ZodString;
                ends: import("zod").ZodArray<import("zod").ZodString>;
            }, import("zod/v4/core").$strip>>;
            alike: import("zod").ZodOptional<import("zod").ZodString>;
            cleared: import("zod").ZodOptional<import("zod").ZodLiteral<true>>;
        }, import("zod/v4/core").$strip>>;
        inserted: import("zod").ZodOptional<import("zod").ZodLiteral<true>>;
        pinned: import("zod").ZodOptional<import("zod").ZodLiteral<true>>;
    }, import("zod/v4/core").$strip>], null>>;
    labels: import("zod").ZodOptional<import("zod").ZodArray<import("zod").ZodObject<{
        at: import("zod").ZodUnion<readonly [import("zod").ZodString, import("zod").ZodObject<{
            id: import("zod").ZodNullable<import("zod").ZodString>;
            in: import("zod").ZodOptional<import("zod").ZodString>;
            via: import("zod").ZodOptional<import("zod").ZodArray<import("zod").ZodString>>;
            carried: import("zod").ZodOptional<import("zod").ZodArray<import("zod").ZodString>>;
        }, import("zod/v4/core").$strip>]>;
        name: import("zod").ZodString;
    }, import("zod/v4/core").$strip>>>;
    discarded: import("zod").ZodOptional<import("zod").ZodArray<import("zod").ZodObject<{
        id: import("zod").ZodNullable<import("zod").ZodString>;
        in: import("zod").ZodOptional<import("zod").ZodString>;
        via: import("zod").ZodOptional<import("zod").ZodArray<import("zod").ZodString>>;
        carried: import("zod").ZodOptional<import("zod").ZodArray<import("zod").ZodString>>;
    }, import("zod/v4/core").$strip>>>;
    note: import("zod").ZodOptional<import("zod").ZodObject<{
        text: import("zod").ZodString;
        depth: import("zod").ZodInt;
    }, import("zod/v4/core").$strip>>;
    sideEdits: import("zod").ZodOptional<import("zod").ZodArray<import("zod").ZodObject<{
        id: import("zod").ZodString;
        at: import("zod").ZodArray<import("zod").ZodInt>;
        replace: import("zod").ZodString;
    }, import("zod/v4/core").$strip>>>;
}, import("zod/v4/core").$strip>, object>, import("./operation.js").Declared<"adopt", Readonly<{
    [k: string]: import("zod/v4/core").$ZodType<unknown, unknown, import("zod/v4/core").$ZodTypeInternals<unknown, unknown>>;
}>, import("zod").ZodObject<{
    message: import("zod").ZodCustom<import("../index.js").Message, import("../index.js").Message>;
    kind: import("zod").ZodEnum<{
        context: "context";
        prompt: "prompt";
        reply: "reply";
        result: "result";
    }>;
    inserted: import("zod").ZodBoolean;
    opens: import("zod").ZodOptional<import("zod").ZodLiteral<"after-reply" | true>>;
    owner: import("zod").ZodOptional<import("zod").ZodString>;
    repeats: import("zod").ZodOptional<import("zod").ZodString>;
    rewords: import("zod").ZodOptional<import("zod").ZodLiteral<true>>;
    at: import("zod").ZodOptional<import("zod").ZodString>;
    follows: import("zod").ZodOptional<import("zod").ZodObject<{
        after: import("zod").ZodNullable<import("zod").ZodString>;
        unless: import("zod").ZodOptional<import("zod").ZodArray<import("zod").ZodString>>;
    }, import("zod/v4/core").$strip>>;
}, import("zod/v4/core").$strip>, object>, import("./operation.js").Declared<"void", Readonly<{
    [k: string]: import("zod/v4/core").$ZodType<unknown, unknown, import("zod/v4/core").$ZodTypeInternals<unknown, unknown>>;
}>, import("zod").ZodObject<{
    of: import("zod").ZodString;
}, import("zod/v4/core").$strip>, object>];
