/** A text to look for, as people type it: any kind of line break matches, and an accent composed or not. */
/** In UTF-16 units. */
export type Span = readonly [start: number, end: number];
export interface Matching {
    matchCase?: boolean | undefined;
    wholeWord?: boolean | undefined;
}
interface Options extends Matching {
    /** The text itself, to find the pieces of it that DSH has left where it cut a result. */
    cut?: string;
}
/** In order. Of two that start together, the longer stays. */
export declare function withoutOverlaps(spans: readonly Span[]): Span[];
export declare class Needle {
    #private;
    /** Each of `forms` is one way to spell the text, as the patterns of its characters. */
    constructor(forms: readonly (readonly string[])[], options?: Options);
    /** One pattern, for code that takes no needle. Of a long text it matches each piece alone too. */
    get pattern(): RegExp;
    /** In order, and without overlaps. */
    spansIn(text: string): Span[];
}
/** The spellings of `find` that read the same, for a needle. */
export declare const formsOf: (find: string, lineBreak?: string) => string[][];
export declare const exactNeedle: (find: string, matching?: Matching) => Needle;
/** For a search box: letter case, spacing and full-width forms make no difference either. */
export declare function looseNeedle(find: string): Needle;
/** `text` with each of `spans` replaced by what `fill` makes of it. */
export declare function splice(text: string, spans: readonly Span[], fill: (span: Span) => string): string;
export {};
