import type { Perspective } from '../state/perspective.ts';
export interface Match {
    seq: number;
    messageId: string;
    part: 'reply' | 'thinking' | 'arguments';
    count: number;
    /** The first match, and the words around it. */
    excerpt: string;
    /** The excerpt in three pieces, of which the second is the match. */
    around: [before: string, match: string, after: string];
    visible: boolean;
}
export interface Found {
    /** Of all matches, also those past the end of the list. */
    total: number;
    matches: Match[];
}
/** In the messages of every branch as they now read, in log order. */
export declare function find(view: Perspective, pattern: RegExp, among?: import("../index.js").LoggedMessage[]): Found;
