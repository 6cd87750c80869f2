import type { Perspective } from '../state/perspective.ts';
/** The paths with a name or a word that no branch reads any more, and that a changed message had or a mask may hide. */
export declare function removedNames(view: Perspective, paths: readonly string[]): string[];
