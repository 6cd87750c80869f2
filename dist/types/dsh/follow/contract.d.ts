/** What `/api/retcon` answers about the state that follows the head. Types only, so that the browser can import them. */
/** Background work that a turn off the visible path has started. */
export interface ParkedWork {
    /** What `POST /stop-parked` takes in `ids`. */
    id: string;
    kind: 'job' | 'subagent' | 'schedule';
    /** The command, the subagent's task or the schedule's title, on one line. */
    label: string;
    /** Whether there is still something to stop. If not, only its reports wait. */
    running: boolean;
    /** How many reports wait for its branch to be visible again. */
    reports: number;
}
/** One thing beside the messages that differed between the place that the last head move left and the head. */
export interface Followed {
    kind: 'reads' | 'todos' | 'planMode' | 'goal' | 'directory' | 'title' | 'permissions';
    /**
     * - `back`: it is as it was at the head.
     * - `kept`: it stays as it is on purpose, which is the case for permissions alone.
     * - `failed`: DSH refused to set it, as for a folder that is gone.
     */
    outcome: 'back' | 'kept' | 'failed';
    /** A word or two for a summary line, such as "plan mode". In the language of `lang`. */
    name: string;
    /** One whole sentence for the details, such as "Plan mode is on again." It can quote the user's text. */
    detail: string;
}
/** The part of `GET /state`. Both lists are empty for a conversation without operations. */
export interface FollowState {
    parked: ParkedWork[];
    /** About the last head move, until the next turn starts. */
    followed: Followed[];
}
/** The part of a dry run's `preview`. */
export interface FollowPreview {
    /** The running work that the move would park. */
    jobs: ParkedWork[];
}
/** The answer of `POST /stop-parked`. */
export interface StoppedWork {
    stopped: ParkedWork[];
}
