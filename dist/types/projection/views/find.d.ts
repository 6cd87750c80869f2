import type { Needle } from '../log/needle.ts';
import { type Part, type SideText } from '../ops/search.ts';
import type { Perspective } from '../state/perspective.ts';
interface Hit {
    count: number;
    /** The first match, and the words around it. */
    excerpt: string;
    /** The excerpt in three pieces, of which the second is the match. */
    around: [before: string, match: string, after: string];
}
export interface Match extends Hit {
    seq: number;
    messageId: string;
    part: Part['part'];
    visible: boolean;
}
export interface SideMatch extends Hit {
    where: SideText['where'];
}
export interface Found {
    /** Of all matches, also those past the end of the list. */
    total: number;
    matches: Match[];
}
/** In the messages of every branch as they now read, in log order. */
export declare function find(view: Perspective, sought: Needle, among?: import("../index.js").LoggedMessage[]): Found;
/** In the title, the goal and the todos as they now stand, and in the errors of failed turns. */
export declare function findBeside(texts: readonly SideText[], sought: Needle): SideMatch[];
export {};
