import type { Author, SkipReason } from '../log/record.ts';
/** An operation that the fold has applied. The fields of `operation` are those of its declaration's record. */
export interface AppliedRecord {
    readonly id: string;
    readonly seq: number;
    readonly time: number;
    readonly operation: {
        readonly op: string;
        readonly target?: string | null | undefined;
    };
    readonly author: Author;
    /** The hash of the manifest of a restore of files that went with it. */
    readonly files?: string | undefined;
}
/** What became of each record of the log. */
export declare class Records {
    #private;
    readonly applied: readonly AppliedRecord[];
    readonly skipped: readonly {
        seq: number;
        reason: SkipReason;
    }[];
    readonly voided: ReadonlySet<string>;
    /** Whether a record was applied that turned out void, so that the log has to be folded anew. */
    outdated: boolean;
    /** `voided` are the records that a later one of this log calls void. */
    constructor(voided: Iterable<string>);
    add(record: AppliedRecord): void;
    skip(seq: number, reason: SkipReason): void;
    void(id: string): void;
}
