import type { LogEvent } from '../log/event.ts';
import type { SessionState } from '../state/session.ts';
/** Folds a batch of events into a session's state. A record that cannot be applied is skipped and reported. */
export declare function fold(state: SessionState, events: Iterable<LogEvent>): void;
