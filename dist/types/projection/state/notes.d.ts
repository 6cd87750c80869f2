import type { LoggedMessage } from './logged.ts';
/** The standing note. It is in no branch and on no surface, so every request has it and no summary does. */
export interface Note {
    readonly text: string;
    /** It is sent before the prompt that is this far from the end. */
    readonly depth: number;
    /** What is sent. It has the seq of the record that wrote the text. */
    readonly logged: LoggedMessage;
}
/** The note that stands, and those that stood. */
export declare class Notes {
    #private;
    get current(): Note | null;
    get everSet(): boolean;
    /** Returns the one that stood before. */
    set(seq: number, note: Note | null): Note | null;
    /** Whether a reply was asked for with just this note. A step builds its request again on each retry. */
    wasSentFor({ from, seq }: LoggedMessage, note: Note | null): boolean;
}
