/** The list of operations, as types and by name: from input to an intent, and between a record and its text. */
import type { z } from 'zod'
import { type Author, openRecord, type SkipReason, sealRecord } from '../log/record.ts'
import { parse } from './fields.ts'
import * as operations from './index.ts'
import type { Declared } from './operation.ts'
import { Refusal } from './refusal.ts'

const OPERATIONS = Object.values(operations)

type Any = (typeof OPERATIONS)[number]
type Named<N> = Extract<Any, { name: N }>

export type OperationName = Any['name']
export type Operation = { [N in OperationName]: { op: N } & z.output<Named<N>['record']> }[OperationName]
export type OperationOf<N extends OperationName> = Extract<Operation, { op: N }>

/** The operations that can be asked for. The fields of the others are an open record, since nothing declares them. */
export type WriteName = {
  [N in OperationName]: string extends keyof NonNullable<Named<N>['request']>['fields'] ? never : N
}[OperationName]
/** What the user is shown as an operation. The others are bookkeeping. */
export type ShownName = WriteName | 'inherit'
export type InputOf<N extends WriteName> = z.output<Named<N>['input']>
export type AnswerOf<N extends WriteName> = ReturnType<NonNullable<NonNullable<Named<N>['request']>['answer']>>

/** An operation as it is asked for, before it is checked against the conversation. */
export interface Intent {
  op: WriteName
  [field: string]: unknown
}

export interface Authored {
  operation: Operation
  author: Author
  /** The hash of the manifest of a restore of files that went with it. */
  files?: string | undefined
}

const BY_NAME = new Map<unknown, Declared>(
  OPERATIONS.map((declared) => [declared.name, declared as unknown as Declared]),
)

export const declarationOf = (name: OperationName): Declared => BY_NAME.get(name) as Declared

type Request = NonNullable<Declared['request']>

export const requestOf = (name: WriteName): Request => declarationOf(name).request as Request

export const WRITE_NAMES: readonly WriteName[] = OPERATIONS.flatMap(({ name, request }) =>
  request ? [name as WriteName] : [],
)

export const isShown = (name: string): name is ShownName =>
  name === 'inherit' || BY_NAME.get(name)?.request !== undefined

export function parseIntent<N extends WriteName>(op: N, input: unknown): (InputOf<N> & Intent & { op: N }) | Refusal {
  const fields = parse(declarationOf(op).input, input)
  return fields instanceof Refusal ? fields : { ...(fields as InputOf<N> & object), op }
}

export const encodeRecord = ({ operation, author, files }: Authored): string => sealRecord(operation, author, files)

export function decodeRecord(text: unknown): (Authored & { format: number }) | SkipReason {
  const envelope = openRecord(text)
  if (typeof envelope === 'string') return envelope
  const fields = BY_NAME.get(envelope.op)?.record.safeParse(envelope).data
  if (!fields) return 'malformed'
  const operation = { op: envelope.op, ...fields } as Operation
  return { operation, author: envelope.by, format: envelope.v, ...(envelope.manifest && { files: envelope.manifest }) }
}
