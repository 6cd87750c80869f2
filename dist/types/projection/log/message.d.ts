/** The part of a DSH message that the projection reads. Fields and blocks that it does not know pass through. */
export interface Attachment {
    attachmentId: string;
    mediaType: string;
    name?: string;
}
export type FileAttachment = Omit<Attachment, 'mediaType'>;
export type Block = {
    type: 'text';
    text: string;
} | {
    type: 'reasoning';
    text: string;
} | {
    type: 'image';
    attachment: Attachment;
} | {
    type: 'file';
    attachment: FileAttachment;
} | {
    type: 'tool-call';
    id: string;
    name: string;
    arguments: string;
};
export type BlockOf<T extends Block['type']> = Extract<Block, {
    type: T;
}>;
/** A model, as DSH names it. */
export interface Route {
    provider: string;
    model: string;
}
export declare const sameRoute: (a: Partial<Route>, b: Partial<Route>) => boolean;
export interface Source {
    kind: string;
    form?: string;
    callId?: string;
    baseline?: boolean;
    /** Of standing instructions: the files that they come from. */
    changes?: readonly {
        path: string;
    }[];
    /** Of an invoked skill. */
    name?: string;
    /** Of a recall: the sessions that the prompt mentioned. */
    references?: readonly {
        sessionId: string;
        label: string;
    }[];
    provider?: string;
    model?: string;
    replayState?: unknown;
}
export interface Message {
    id: string;
    role: string;
    content: readonly Block[];
    source: Source;
}
export declare const withContent: (message: Message, content: readonly Block[]) => Message;
export declare function blocksOf<T extends Block['type']>(message: Message, type: T): BlockOf<T>[];
export declare const textOf: (message: Message) => string;
export declare const reasoningOf: (message: Message) => string;
/** Zero-width characters count as blank: an editor shows nothing for them. */
export declare const isBlank: (text: string) => boolean;
export declare const takesTurn: ({ role }: Message) => boolean;
export declare const textBlock: (text: string) => Block;
/** A message that the plugin words. DSH's adapters take a reply of an unknown provider as plain text. */
export declare function writtenMessage(id: string, role: 'user' | 'assistant', content: readonly Block[]): Message;
export declare function withText(body: readonly Block[], text: string): readonly Block[];
export declare function withReasoning(body: readonly Block[], text: string): readonly Block[];
