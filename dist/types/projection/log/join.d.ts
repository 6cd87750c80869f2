/** A shorter overlap may be chance, as `}` after `}` is. It is measured by `weightOf`. */
export declare const LEAST_OVERLAP = 10;
/** Characters other than spaces. One of Chinese, Japanese or Korean says as much as three letters. */
export declare const weightOf: (text: string) => number;
export declare function sharedStart(one: string, other: string): number;
/** What the model is asked to repeat: a few whole words that stand nowhere else in the reply. */
export declare function lastWords(reply: string): string;
export declare function joinExactly(old: string, more: string): string;
/** The join of records of formats 1 and 2, whose model was asked to repeat nothing. */
export declare function joinAsReleased(old: string, more: string): string;
/** A join by positions: how much of the old text stays, what is put between, and how much of the new one is left out. */
export type Seam = readonly [kept: number, gap: string, skipped: number];
export declare const joinAt: (old: string, more: string, [kept, gap, skipped]: Seam) => string;
