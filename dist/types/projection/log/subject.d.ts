/** What a tool call is about, in a few words. */
export declare function subjectOf(json: string): string;
/** What stands for a result that was cleared. It is stored without the subject of its call, which may hold a secret. */
export declare const clearedNote: (tool: string, tokens: number) => string;
export declare const isClearedNote: (text: string) => boolean;
/** A note of a cleared result as it is read, for a call with these arguments. */
export declare function withSubject(note: string, json: string): string;
