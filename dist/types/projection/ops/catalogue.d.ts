/** The list of operations, as types and by name: from input to an intent, and between a record and its text. */
import type { z } from 'zod';
import { type Author, type SkipReason } from '../log/record.ts';
import { OPERATIONS } from './index.ts';
import type { Declared } from './operation.ts';
import { Refusal } from './refusal.ts';
type Any = (typeof OPERATIONS)[number];
type Named<N> = Extract<Any, {
    name: N;
}>;
export type OperationName = Any['name'];
/** What a record holds. */
export type Operation = {
    [N in OperationName]: {
        op: N;
    } & z.output<Named<N>['record']>;
}[OperationName];
export type OperationOf<N extends OperationName> = Extract<Operation, {
    op: N;
}>;
/** The operations that can be asked for. The fields of the others are an open record, since nothing declares them. */
export type WriteName = {
    [N in OperationName]: string extends keyof NonNullable<Named<N>['request']>['fields'] ? never : N;
}[OperationName];
/** What the user is shown as an operation. The others are bookkeeping. */
export type ShownName = WriteName | 'inherit';
export type InputOf<N extends WriteName> = z.output<Named<N>['input']>;
export type AnswerOf<N extends WriteName> = ReturnType<NonNullable<NonNullable<Named<N>['request']>['answer']>>;
/** An operation as it is asked for, before it is checked against the conversation. */
export interface Intent {
    op: WriteName;
    [field: string]: unknown;
}
export interface Authored {
    operation: Operation;
    author: Author;
    /** The hash of the manifest of a restore of files that went with it. */
    files?: string | undefined;
}
export declare const declarationOf: (name: OperationName) => Declared;
type Request = NonNullable<Declared['request']>;
export declare const requestOf: (name: WriteName) => Request;
export declare const WRITE_NAMES: readonly WriteName[];
export declare const isShown: (name: string) => name is ShownName;
export declare function parseIntent<N extends WriteName>(op: N, input: unknown): (InputOf<N> & Intent & {
    op: N;
}) | Refusal;
export declare const encodeRecord: ({ operation, author, files }: Authored) => string;
export declare function decodeRecord(text: unknown): (Authored & {
    format: number;
}) | SkipReason;
export {};
