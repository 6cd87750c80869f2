import type { Line } from '../state/logged.ts';
export type Label = 'prompt' | 'reply' | 'result' | 'summary' | 'system' | 'tools' | 'time' | 'instructions' | 'runtime' | 'skills' | 'skill' | 'recall' | 'report' | 'note' | 'standingNote' | 'filler';
export declare function labelOf({ anchor, message, sources }: Line): Label;
/** DSH wraps a summary in a preamble and tags, which the user neither reads nor edits. */
export declare function unwrapSummary(text: string): {
    frame: [string, string];
    body: string;
};
/** A line in a few words. It is never blank. */
export declare function gistOf(line: Pick<Line, 'anchor' | 'message'>, length: number): string;
