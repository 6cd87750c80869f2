import type { Message } from './message.ts';
export declare const isFileTool: (tool: string) => boolean;
/** The path that a call writes, as the model spelled it. */
export declare const pathNamedBy: (call: {
    name: string;
    arguments: string;
}) => string | undefined;
export declare const isFailure: (result: Message) => boolean;
