import type { LoggedMessage, Steering } from '../state/logged.ts';
import type { Perspective } from '../state/perspective.ts';
/** What made a version, beyond a plain prompt or regenerate. */
export interface Making extends Omit<Steering, 'source'> {
    stopped?: true | undefined;
}
/** A point of the visible conversation with more than one version. */
export interface Pager {
    /** The visible version, which carries the pager: a prompt or a closing reply. */
    seq: number;
    messageId: string;
    node: string;
    /** The seq of the prompt of its turn. */
    prompt: number | undefined;
    /** The seq and the node of each version, oldest first. `/select` takes either. */
    versions: number[];
    nodes: string[];
    made: Making[];
    /** The instruction of the visible version, or else the last that was given here. Unlike in `made`, it is whole. */
    instruction?: string | undefined;
    /** Index in `versions` of the visible one. */
    current: number;
}
export declare const INSTRUCTION_LENGTH = 300;
export declare function pagersOf(view: Perspective): Pager[];
/** The seqs of the versions that a message is one of, or leads to as a step; its own when there are none. */
export declare function versionsOf(view: Perspective, logged: LoggedMessage): number[];
