import { type LoggedMessage } from '../state/logged.ts';
import type { Perspective } from '../state/perspective.ts';
import type { Range } from './hidden.ts';
/** A prompt or a closing reply, of any branch. */
export interface TreeNode {
    node: string;
    /** The nearest ancestor that is a node of this tree, and its seq. */
    parentNode: string | null;
    parent: number | null;
    /** A message that was kept or brought to another branch has several nodes. */
    seq: number;
    messageId: string;
    role: 'user' | 'assistant';
    /** As it now reads. Empty when it is removed. */
    preview: string;
    /** DSH's number. Versions of a turn have the same. */
    turn: number;
    /** The number of its turn on its own path, from 1. */
    position: number;
    /** Which of the versions at its point it is, from 1, and how many they are: what its pager shows. */
    version: number;
    versions: number;
    time: number;
    label: string | null;
    model: string | null;
    visible: boolean;
    inserted: boolean;
    /** It is on a version that was discarded, or on an attempt that came to nothing. */
    discarded: boolean;
    /** Its branch goes on, but is listed no further until it has been shown. */
    more: boolean;
    /** Of a reply: the first step of its version. */
    first?: number;
    /** Of a reply: the seqs of the steps and results that lead to it, where there are any. */
    steps?: Range[];
    /** The files that the steps before a reply changed. */
    files: string[];
}
export interface TreeOptions {
    discarded?: boolean | undefined;
    /** Leaves out what comes before the visible path's last so many turns, and the branches that part from that. */
    last?: number | undefined;
    /** Is asked with a reply and its steps. */
    filesOf?: ((steps: LoggedMessage[]) => string[]) | undefined;
}
/** Oldest first, but parents come before their children. Versions are in the order of their pager. */
export declare function treeOf(view: Perspective, options?: TreeOptions): TreeNode[];
