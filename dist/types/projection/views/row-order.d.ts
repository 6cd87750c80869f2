import type { Perspective } from '../state/perspective.ts';
import type { Range } from './hidden.ts';
/** Ranges that cover the whole log, in the order to draw them. None while that is the log's own. */
export declare function rowOrder(view: Perspective): Range[];
