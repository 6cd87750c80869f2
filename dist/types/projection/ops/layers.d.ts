import type { Change } from '../state/change.ts';
import type { LoggedMessage } from '../state/logged.ts';
import { type Layer } from '../state/overlay.ts';
import type { Perspective } from '../state/perspective.ts';
import type { Folding } from './operation.ts';
/** A message that takes overlays, by the id in a record. */
export declare function rewordable({ state }: Perspective, id: string): LoggedMessage | undefined;
/** The change that lays one layer over a record's target. `next` gets what the layer says if it only adds to the last. */
export declare function reword({ view, author }: Pick<Folding, 'view' | 'author'>, { target, placeholder }: {
    target: string;
    placeholder: string;
}, next: (edited: Layer, logged: LoggedMessage) => Layer): Change | undefined;
/** Joins the changes of several messages. Undefined if one of them is. */
export declare function allOf(changes: readonly (Change | undefined)[]): Change | undefined;
export declare const deleted: ({ author, placeholder }: Layer, logged: LoggedMessage) => Layer;
export declare const retracted: (edited: Layer, logged: LoggedMessage) => Layer;
export declare function rewritten(edited: Layer, logged: LoggedMessage, reply: string, role?: "assistant" | "user"): Layer;
export declare const saysNothingNew: (view: Perspective, { overlays }: Change) => boolean;
/** The context of a prompt that a new text no longer asks for. Undefined when that is as the prompt has it now. */
export declare function unmentioned(view: Perspective, prompt: LoggedMessage, text: string): string[] | undefined;
