/** Checks what callers pass. WebAssembly would wrap a number silently, or take it for a pointer. */

import ENGLISH_PHRASES from "../../../core/data/phrases.txt";
import { LexicadeError } from "../error.js";
import { POOL, SERIES, VOCABULARY } from "../generated/constants.js";
import * as C from "../generated/functions.js";
import type { Bytes, Day, MoveKinds, Pool, SearchOptions, Seed, Vocabulary } from "../types.js";
import { HANDLE } from "./calls.js";

export function wrongType(name: string, wanted: string, value: unknown): TypeError {
  const found = value instanceof Promise ? "a promise, which needs await" : value === null ? "null" : typeof value;
  return new TypeError(`${name} must be ${wanted}, not ${found}`);
}

function outOfRange(message: string): LexicadeError {
  return new LexicadeError("out_of_range", message);
}

/** What a player typed, with its accents composed as they are in a table. */
export function typed(text: string): string {
  if (typeof text !== "string") throw wrongType("Text", "a string", text);
  return text.normalize("NFC");
}

/** The text of a calendar or of riddles, unless it has a bad line. */
export function checkedDays(series: "calendar" | "riddles", text: string): string {
  const badLine = C.calendarCheck(choice("series", SERIES, series), typed(text));
  if (badLine) throw new LexicadeError("bad_calendar", badLine);
  return typed(text);
}

export function integer(name: string, value: number, least = 0, most = 2 ** 32 - 1): number {
  if (typeof value !== "number") throw wrongType(name, "a number", value);
  if (!Number.isInteger(value)) throw outOfRange(`${name} must be a whole number`);
  if (value < least) throw outOfRange(`${name} must be at least ${least}`);
  if (value > most) throw outOfRange(`${name} is too large`);
  return value;
}

export function u64(name: string, value: number | bigint): bigint {
  if (typeof value !== "number" && typeof value !== "bigint") throw wrongType(name, "a number or a bigint", value);
  const isExact = typeof value === "bigint" || Number.isSafeInteger(value);
  if (isExact && value >= 0 && value < 2n ** 64n) return BigInt(value);
  throw outOfRange(`${name} must be a whole number from 0 to 2^64 - 1, and a bigint from 2^53`);
}

export function seedOrRandom(seed: Seed | undefined): bigint {
  return seed === undefined ? (crypto.getRandomValues(new BigUint64Array(1))[0] as bigint) : u64("seed", seed);
}

export function flag(name: string, value: boolean): boolean {
  if (typeof value !== "boolean") throw wrongType(name, "true or false", value);
  return value;
}

/** One of the names of a C enum. */
export function choice<Name extends string>(name: string, values: Record<Name, number>, value: Name): Name {
  const names = Object.keys(values);
  if (names.includes(value)) return value;
  throw outOfRange(`${name} must be one of: ${names.join(", ")}`);
}

/** Refuses the options that are left over, so that a misspelt one is not ignored. */
export function noOthers(others: object): void {
  const [name] = Object.keys(others);
  if (name === "0") throw new TypeError("Options must be given as an object");
  if (name !== undefined) throw new TypeError(`There is no option ${name}`);
}

/** The pool of a search, and its other options. */
export function searchPool({ pool = "playable", ...kinds }: SearchOptions): [Pool, MoveKinds] {
  return [choice("pool", POOL, pool), kinds];
}

/** "any" is what C has for no vocabulary, and is no name for a caller to give. */
export function vocabularyOrAny(name: Vocabulary | null | undefined): keyof typeof VOCABULARY {
  const { common, children, everyday } = VOCABULARY;
  return name === undefined || name === null ? "any" : choice("vocabulary", { common, children, everyday }, name);
}

export function localDate(moment: Date): string {
  const pad = (value: number, width: number) => String(value).padStart(width, "0");
  return `${pad(moment.getFullYear(), 4)}-${pad(moment.getMonth() + 1, 2)}-${pad(moment.getDate(), 2)}`;
}

export function dateNumber(day: Day): number {
  return C.dateParse(day instanceof Date ? localDate(day) : typed(day));
}

/** A copy, which later changes to the original can't reach. */
export function copyOf(bytes: Bytes): Uint8Array {
  if (ArrayBuffer.isView(bytes)) return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength).slice();
  if (bytes instanceof ArrayBuffer) return new Uint8Array(bytes.slice(0));
  throw wrongType("A table or a save", "a Uint8Array or an ArrayBuffer", bytes);
}

export function listOf(texts: Iterable<string>): string[] {
  if (typeof texts === "string") throw wrongType("A list", "an array of strings", texts);
  return [...texts].map(typed);
}

/** The computer's phrases, one a line. */
export function phraseLines(phrases: Iterable<string> = ENGLISH_PHRASES): string {
  return typeof phrases === "string" ? typed(phrases) : listOf(phrases).join("\n");
}

/** The C struct of an instance of a public class. */
export function handleOf<H>(name: string, type: { prototype: { [HANDLE]: H } }, value: { [HANDLE]: H }): H {
  if (Object.prototype.isPrototypeOf.call(type.prototype, value)) return value[HANDLE];
  throw wrongType("An argument", `a ${name}`, value);
}

/** A game's default rules with `given` on top. A rule that is a name is left for the caller to check. */
export function rulesOf<T extends object>(defaults: T, given: Partial<T>): T {
  noOthers(Object.fromEntries(Object.entries(given).filter(([name]) => !(name in defaults))));
  const members = Object.entries(defaults).map(([name, usual]) => {
    const value = given[name as keyof T] ?? usual;
    if (typeof usual === "string") return [name, value];
    return [name, typeof usual === "boolean" ? flag(name, value) : integer(name, value)];
  });
  return Object.fromEntries(members);
}
