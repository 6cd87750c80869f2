/** DSH stores an attached file under its name, and fails a request with one that some file system would not take. */
export declare function storableName(wanted: string): string;
