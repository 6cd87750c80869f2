/**
 * The points at which a reader chooses. A **stop** is a prompt or a closing reply, and the stops that come first under
 * one stop are the versions there. Pagers, History and Compare all list these, and so number them alike.
 */
import type { Node } from './node.ts';
import type { Perspective } from './perspective.ts';
export declare class Versions {
    #private;
    private readonly view;
    private readonly withAside;
    /** `withAside`: discarded versions and failed attempts count too. */
    constructor(view: Perspective, withAside?: boolean);
    isStop(node: Node): boolean;
    /** The stop that a node comes after, or the root. */
    stopAbove(node: Node): Node;
    /** Oldest first. */
    under(stop: Node): Node[];
    /** The stops of the path to `end` that have other versions. */
    choicesTo(end: Node): {
        node: Node;
        versions: Node[];
    }[];
    /** The end of the branch under a node that was shown last. In a copy that never was, that of its source. */
    lastEnd(node: Node): Node;
}
