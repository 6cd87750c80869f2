import type { LoggedMessage } from '../state/logged.ts';
import type { Perspective } from '../state/perspective.ts';
/** The tool that a result comes from or that a step calls first, and what that call is about as it now reads. */
export declare function toolOf(view: Perspective, logged: LoggedMessage): {
    tool: string;
    subject: string;
} | undefined;
