import { type Image } from '../state/overlay.ts';
import type { Perspective } from '../state/perspective.ts';
import { type VisibleKind } from './changes.ts';
/** A visible message that DSH has no row for: one that was inserted or replayed, or that a fork adopted. */
export interface PlacedMessage {
    seq: number;
    messageId: string;
    node: string;
    kind: VisibleKind;
    role: string;
    /** The seq of the last row of DSH's before it. Null: it comes before the first. */
    after: number | null;
    opens: boolean;
    text: string;
    reasoning: string;
    /** The names of the tools that it calls. */
    calls: string[];
    /** Of a result: the call that it answers. */
    call?: {
        id: string;
        name: string;
        arguments: string;
        failed: boolean;
    } | undefined;
    images: Image[];
    /** The names of attached files. */
    files: string[];
    inserted: boolean;
    cut: boolean;
    stamp: number;
}
/** In reading order, also behind summaries. */
export declare function placedOf(view: Perspective): PlacedMessage[];
