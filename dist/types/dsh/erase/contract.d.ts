export interface ErasedSession {
    sessionId: string;
    /** With the text masked. */
    title: string | null;
    count: number;
}
/** A place that Erase does not change. One with a `count` was searched, and holds the text. */
export interface Unreached {
    /**
     * `structure`: ids, keywords and settings inside logs. `damaged`: a log that cannot be read to its end. `joined`: a
     * session that stores the text in pieces. `file`: an attachment, or a file of DSH's own. `names`: paths in the
     * store of files. The others are never searched.
     */
    where: 'structure' | 'damaged' | 'joined' | 'file' | 'names' | 'workspace' | 'settings' | 'browser' | 'provider';
    count?: number;
    path?: string;
}
export interface Unfinished {
    /** Null for what belongs to no one session: the copies of files, and DSH's caches. */
    sessionId: string | null;
    /**
     * `held`: another process has the session open. `at-work`: it started to work after the check. `restart`: DSH cannot
     * unload it. `refused`: DSH's reader did not accept the new log.
     */
    cause: 'held' | 'at-work' | 'restart' | 'refused' | 'disk-full' | 'failed' | 'interrupted';
}
export interface Erasure {
    count: number;
    /** `atWork` marks those for which an erasure would be refused now. */
    sessions: (ErasedSession & {
        atWork: boolean;
    })[];
    /** How many stored copies of files go, and the paths of those whose content is nowhere else. */
    copies: {
        count: number;
        last: string[];
    };
    unchanged: Unreached[];
}
export interface ErasureStatus {
    /**
     * What erasures have left undone, also those that a crash cut short. `startedAt` tells one erasure from another.
     * Erasing the same text again finishes it.
     */
    unfinished: (Unfinished & {
        startedAt: number;
        title: string | null;
        reason: string;
    })[];
    /** The latest erasure since DSH started. */
    last: (Erasure & {
        unfinished: Unfinished[];
    }) | null;
}
/** What every open page is told. A preview has only the phase `search`. */
export type ErasureSignal = {
    phase: 'search' | 'erase';
    done: number;
    total: number;
} | {
    phase: 'done';
    touchedSessions: boolean;
};
/** DSH relays only its own events to browsers, so the signal travels as an error of a session that does not exist. */
export type SignalAddress = 'dsh-retcon-erasure';
