export type Rule = [is: 'whole', min: number, max?: number] | [is: 'choice', values: readonly string[]] | [is: 'list', min?: number, max?: number] | [is: 'length', min: number, max: number] | [is: 'flag' | 'string' | 'not-blank' | 'given-once' | 'valid'];
/** Why input or a conversation refuses an operation: each code, and the details that its sentence needs. */
export interface Causes {
    'not-an-object': [];
    'missing-field': [field: string];
    'bad-field': [field: string, rule: Rule];
    'no-target': [];
    'two-targets': [];
    'blank-text': [];
    'standing-context': [seq: number];
    'not-visible': [seq: number];
    replaced: [seq: number, by: number];
    'not-a-prompt': [seq: number];
    'not-a-reply': [seq: number];
    'not-in-a-turn': [seq: number];
    removed: [seq: number];
    'role-needs-all': [];
    'signed-reasoning': [];
    unchanged: [seq: number];
    'no-such-image': [seq: number, index: number];
    'bad-range': [start: number, end: number];
    'range-at-result': [seq: number];
    'nothing-to-regenerate': [];
    'unknown-message': [name: string | number];
    'nothing-to-undo': [];
    'nothing-to-redo': [];
    'nothing-to-cancel': [];
    'not-the-latest': [];
    'running-step': [seq: number];
    'window-exceeded': [summary: number, tokens: number, window: number];
    'summary-edited': [summary: number];
    'too-many-fields': [limit: number];
    'step-removed': [seq: number, step: number];
    'text-too-large': [tokens: number, window: number];
    'window-full': [of: 'pins' | 'note' | 'instruction' | 'texts', tokens: number, window: number];
    'no-such-passage': [seq: number, found: number];
    'passage-repeats': [seq: number, found: number];
    'too-many-matches': [limit: number];
    'grows-too-much': [limit: number];
    'no-such-call': [seq: number, calls: string];
    'bad-arguments': [cause: string];
    'nothing-to-continue': [];
    'not-a-closing-reply': [seq: number];
    'ends-on-reply': [seq: number];
    'conflicting-fields': [one: string, other: string];
    'no-new-wording': [seq: number];
    'needs-whole-turn': [seq: number];
    'nothing-to-retry': [];
    'already-visible': [seq: number];
    'unknown-label': [label: string];
    'unknown-turn': [position: number];
    'bad-label': [name: string];
    'label-taken': [name: string, seq: number];
    'too-many-prompts': [count: number, limit: number];
    'no-run': [];
    'run-under-way': [];
}
/** An expected no. It is returned, never thrown. */
export declare class Refusal {
    readonly code: string;
    readonly details: readonly unknown[];
    /** Which operation of a list was refused. */
    readonly index?: number | undefined;
    constructor(code: string, details: readonly unknown[], 
    /** Which operation of a list was refused. */
    index?: number | undefined);
    within(index: number): Refusal;
}
export declare const refuse: <Code extends keyof Causes>(code: Code, ...details: Causes[Code]) => Refusal;
