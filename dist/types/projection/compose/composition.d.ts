/**
 * The only place that decides what the conversation reads like:
 *
 *     visible path → expand stale summaries → add pinned messages → apply overlays → mend → signatures
 *
 * The request, the summariser, the meter, references and every view read these lines. A request also has the standing
 * note.
 */
import { type Message } from '../log/message.ts';
import type { Line, LoggedMessage } from '../state/logged.ts';
import type { Perspective } from '../state/perspective.ts';
export declare class Composition {
    #private;
    readonly view: Perspective;
    /** `opened` are summaries to expand although they hold. */
    constructor(view: Perspective, opened?: readonly LoggedMessage[]);
    get lines(): readonly Line[];
    /** The lines of a request. */
    get sent(): readonly Line[];
    /** The message of each line of a request. */
    get messages(): readonly Message[];
    /** The stale summaries, whose messages are among the lines instead. */
    get expanded(): readonly LoggedMessage[];
    /** Takes in what has been appended to the surface. */
    extend(): void;
    /** A fresh list of the messages, closed with a placeholder prompt where the model is about to be asked. */
    request(): Message[];
    /** What the surface event at `seq` stands for. */
    messageAt(seq: number): Message | undefined;
}
