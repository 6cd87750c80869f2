/**
 * Continue and find and replace put a text together from stretches of others, so the conversation can read as something
 * that no text of its log holds whole. This traces such a match back to the texts that are stored.
 */
import { type Seam } from '../log/join.ts';
import type { Needle, Span } from '../log/needle.ts';
import type { Perspective } from '../state/perspective.ts';
/** By a whole text: where it holds a piece of what is sought. */
export type Pieces = Map<string, Span[]>;
/** Each join as it now is: by the id of the continued reply, and then by that of its continuation. */
export declare function seamsOf(view: Perspective): Map<string, Record<string, Seam>>;
export declare function piecesOf(view: Perspective, sought: Needle): Pieces;
