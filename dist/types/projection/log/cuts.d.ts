/** DSH shortens long results wherever their limit falls, so a result can end or go on in the middle of a text. */
type Span = readonly [start: number, end: number];
/** The starts of `sought` before a cut, and its ends after one. */
export declare function piecesAtCuts(text: string, find: string, matchCase?: boolean): Span[];
export {};
