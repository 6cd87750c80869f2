import type { Change } from '../state/change.ts';
import type { Perspective } from '../state/perspective.ts';
import { type SideEdit } from '../state/side-edits.ts';
import type { Folding } from './operation.ts';
import type { SideText } from './search.ts';
export declare function ownTexts({ state, note }: Perspective): SideText[];
/** A label and the note are changed as their own operations would. The other texts are read through the edits. */
export declare function sideChange(folding: Folding, edits: readonly SideEdit[]): Change;
