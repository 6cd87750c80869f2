/**
 * The arguments of a call are JSON text. Their content is in the keys, strings and numbers, and they have to stay valid
 * and keep their layout. Spans count in the JSON text itself. Arguments that are no JSON are plain text.
 */
import { type Needle, type Span } from './needle.ts';
/** Undefined for a text that is no JSON. */
export declare function parseJson(text: string): unknown;
export declare const isJson: (text: string) => boolean;
export declare function spansInJson(json: string, needle: Needle): Span[];
/** Gives `change` each literal that has some of `spans`, with these counted from its start. */
export declare function mapLiterals(json: string, spans: readonly Span[], change: (literal: string, spans: Span[]) => string): string;
/** A number that is none after the replacement becomes a string. */
export declare function replaceInJson(json: string, spans: readonly Span[], replacement: string): string;
