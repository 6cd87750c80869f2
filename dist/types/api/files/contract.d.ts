/** What `/api/retcon` answers about files. Types only, so that the browser half can import them. */
import type { ParkedWork } from '../../dsh/follow/contract.ts';
/** A path that a restore would write, or has to leave alone. It has two rows when only some of its changes are taken. */
export interface FileRow {
    /** Relative to the workspace, with `/` between its parts. A folder's ends in `/`. */
    path: string;
    /** What the restore does to the file as it is now. For a conflict, what `overwrite` would do. */
    action: 'modify' | 'create' | 'delete';
    /** `merged` keeps someone else's changes. A `conflict` is written only when `overwrite` names it, `unavailable` never. */
    status: 'clean' | 'merged' | 'conflict' | 'unavailable';
    /** `shell`: seen by comparing the workspace around `command`, a command line or a tool's name. */
    source: 'tool' | 'shell';
    command?: string;
    /** A conflict only in that it may be someone else's work. */
    unsure?: true;
    /** A conflict only in that it belongs to a branch whose files were kept when the user went on. */
    kept?: true;
    /** Lines that the restore adds and removes. Both are 0 for a file that is not text. */
    added: number;
    removed: number;
    /** Why it is a conflict or unavailable, as a sentence in the language of `lang`. */
    reason?: string;
}
/** `GET /files`. The `preview` of a dry run holds the same fields, with or without `files: true`. */
export interface FilesPreview {
    files: FileRow[];
    /** What may be missing from the list, or why this session offers no restore. */
    incomplete: string | null;
    /**
     * Only when `path` is given: unified hunks from that file as it is to what it would become, starting at the first
     * `@@` line. Empty for a file that is not text, is unavailable, or changes only its mode.
     */
    diff?: string;
    /** The background work that the restore stops first. Absent when there is none. */
    stops?: ParkedWork[];
}
/** A path that the agent changed. `action` and the counts of lines are read forwards. */
export interface ChangedRow extends Pick<FileRow, 'path' | 'action' | 'added' | 'removed'> {
    /** Some of it was seen while a command ran, and may be someone else's work. */
    unsure?: true;
    /** Why its lines cannot be shown. */
    reason?: string;
}
/** `GET /changes`. */
export interface FileChanges extends Pick<FilesPreview, 'incomplete' | 'diff'> {
    files: ChangedRow[];
}
/** The input of `POST /files`, and of any move beside `files: true`. */
export interface FileChoice {
    /** Only these. Default: all. */
    paths?: string[];
    /** Conflicts to replace. `undo`, `redo` and `cancel` take it too. */
    overwrite?: string[];
    /** Takes every unsure row. */
    unsure?: boolean;
}
/** Beside `revision`, in the answer of `POST /files` and of every other write that moved files or was asked to. */
export interface Restored {
    restored: FileRow[];
    /** Conflicts and unavailable files. Paths that `paths` left out are not listed. */
    skipped: FileRow[];
    /** What the restore may have missed. Absent when it had nothing to do. */
    incomplete?: string | null;
}
export interface RestoreOutcome {
    /** How many rows were written, and how many were left. */
    restored: number;
    left: number;
    /** There may be changes that it did not know of. */
    mayLack: boolean;
}
/** `files` in `GET /state`. Nothing is merged for it, so `GET /files` can list fewer. */
export interface FilesState {
    /**
     * How many paths differ from the head: after a rewind or paging, until they are restored or a
     * turn starts. 0 when there is nothing to offer.
     */
    changed: number;
    /** Why this session offers no restore, as a sentence; null when it does. */
    unavailable: string | null;
    /** They differ because they were restored alone to another point, so a restore now would be the reverse of that. */
    isBehind?: true;
    /** Of the restore that went with the latest operation. */
    last?: RestoreOutcome;
}
/**
 * `GET /files/progress?sessionId=…&seen=…`, to be asked while a write is unanswered. The host holds the request until a
 * restore of the session has a `done` other than `seen`, so no timer is needed: ask again with the last `done`, and
 * abort once the write has answered. A quick restore reports nothing.
 */
export interface FilesProgress {
    /** Null when there was nothing to report for a long while. */
    progress: {
        done: number;
        total: number;
    } | null;
}
