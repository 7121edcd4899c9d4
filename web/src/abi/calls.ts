/**
 * The ways to call the C ABI. generated/functions.ts chooses one for each function.
 *
 * JavaScript owns every game and table, and a call copies in what it needs. So there is nothing
 * to free, and no finalizer, which could not run during a synchronous loop.
 */

import { LexicadeError } from "../error.js";
import type { Cause } from "../generated/causes.js";
import { ERROR_BUFFER_TOO_SMALL, OK, PENDING, SIZES } from "../generated/constants.js";
import { instance } from "./assets.js";
import { Heap } from "./heap.js";

/** Tables stay in the module's memory up to this size. Then all go, and come back when used. */
const TABLE_CACHE_SIZE = 32 << 20;
/** The bytes first offered for an output of varying size. */
const USUAL_OUTPUT_SIZE = 16384;

type Value = number | bigint;
type Export = (...values: Value[]) => number;

/** A string is passed as a C string, and bytes are passed as a pointer to a copy. A function places itself. */
type Argument = Value | string | Uint8Array | string[] | State | Table | Solver | (() => number);

/** How to read and write a C type. */
export interface Layout<T> {
  size: number;
  read(address: number): T;
  write(address: number, value: T): void;
}

type Layouts<Values> = { [At in keyof Values]: Layout<Values[At]> };

/** Where a table's `lexicade_words` is, and its move index once that has been needed. */
interface Cached {
  words: number;
  index?: [address: number, size: number] | null;
}

let functions: Map<string, WebAssembly.ExportValue>;
export let heap: Heap;
let cachedTables: WeakMap<Uint8Array, Cached>;
useInstance(instance);

/** Makes all later calls in this instance. The page begins with one that has only some of them. */
export function useInstance({ exports }: WebAssembly.Instance): void {
  functions = new Map(Object.entries(exports).map(([name, it]) => [name.replace("lexicade_", ""), it]));
  [heap, cachedTables] = [new Heap(exports.memory as WebAssembly.Memory), new WeakMap()];
}

/** The property by which the public classes give each other their C structs. */
export const HANDLE = Symbol("handle");

/** An opaque struct that holds no pointer. It is copied in before a call, and out after it. */
export class State<Type extends keyof typeof SIZES = keyof typeof SIZES> {
  readonly bytes: Uint8Array;

  constructor(
    readonly type: Type,
    structs = 1,
  ) {
    this.bytes = new Uint8Array(SIZES[type] * structs);
  }
}

/** Stands for a struct that a call can do without. */
export const NULL = 0 as never;

/** Passed as a `lexicade_words`. */
export class Table {
  /** Whether it is the built-in words, or some lengths of them. */
  isEnglish = false;
  constructor(
    readonly bytes: Uint8Array,
    /** Whether moves resize, and whether they rearrange, if either. */
    readonly moves?: readonly [number, number],
  ) {}
}

/** Passed as a `lexicade_solver`. Its scratch memory lasts for one call, unless it is copied to `kept`. */
export class Solver {
  constructor(
    readonly table: Table,
    readonly scratchSize: number,
    readonly kept?: Uint8Array,
  ) {}
}

function invoke(name: string, ...values: Value[]): number {
  return (functions.get(name) as Export)(...values);
}

function check(status: number): void {
  if (status === OK) return;
  const cause = heap.textAt(invoke("status_name", status)) as Cause;
  throw new LexicadeError(cause, heap.textAt(invoke("status_message", status)));
}

function cache({ bytes }: Table): Cached {
  let cached = cachedTables.get(bytes);
  if (cached) return cached;
  if (heap.kept + bytes.length > TABLE_CACHE_SIZE) {
    cachedTables = new WeakMap();
    heap.clear();
  }
  cached = { words: heap.reserve(SIZES.words) };
  check(invoke("words_open", cached.words, heap.putBytes(bytes), bytes.length));
  heap.keep();
  cachedTables.set(bytes, cached);
  return cached;
}

/** Works out a table's move index, unless its words are too dense for one. */
function keepMoveIndex(words: number): Cached["index"] {
  const count = heap.reserve(4);
  invoke("words_write_move_index", words, 0, 0, count);
  const room = heap.view.getUint32(count, true);
  const address = heap.reserve(room);
  const isWritten = invoke("words_write_move_index", words, address, room, count) === OK;
  const size = heap.view.getUint32(count, true);
  heap.release();
  if (!isWritten) return null;
  heap.reserve(address - count + size);
  heap.keep();
  return [address, size];
}

/** Takes a move index that another thread has worked out. */
export function useMoveIndex(table: Table, index: Uint8Array): void {
  const cached = cache(table);
  cached.index = [heap.putBytes(index), index.length];
  heap.keep();
}

function putWords(table: Table): number {
  const { words } = cache(table);
  if (!table.moves) return words;
  const copy = heap.reserve(SIZES.words);
  heap.bytes.copyWithin(copy, words, words + SIZES.words);
  check(invoke("words_set_moves", copy, ...table.moves));
  return copy;
}

function putSolver({ table, scratchSize, kept }: Solver): number {
  const [words, address] = [putWords(table), heap.reserve(SIZES.solver)];
  check(invoke("solver_init", address, words, kept ? heap.putBytes(kept) : heap.reserve(scratchSize), scratchSize));
  const { index } = cache(table);
  if (index && table.moves) check(invoke("solver_set_move_index", address, ...index));
  return address;
}

function put(argument: Argument): Value {
  if (typeof argument === "string") return heap.putText(argument);
  if (typeof argument === "function") return argument();
  if (typeof argument !== "object") return argument;
  if (argument instanceof Table) return putWords(argument);
  if (argument instanceof State) return heap.putBytes(argument.bytes);
  if (argument instanceof Solver) return putSolver(argument);
  if (!Array.isArray(argument)) return heap.putBytes(argument);
  return heap.putBytes(new Uint8Array(Uint32Array.from(argument, (text) => heap.putText(text)).buffer));
}

/** A struct to pass in. What `value` doesn't cover, such as `reserved`, is zero. */
export function input<T>(layout: Layout<T>, value: T): Argument {
  return () => {
    const address = heap.putBytes(new Uint8Array(layout.size));
    layout.write(address, value);
    return address;
  };
}

/** Lends `work` the arguments, of which at most one has a table, in the module's memory. */
function lend<T>(args: Argument[], work: (values: Value[]) => T): T {
  try {
    // The table and its index go first, because they are to stay when the rest is released.
    for (const argument of args) {
      if (argument instanceof Table) cache(argument);
      if (!(argument instanceof Solver)) continue;
      const cached = cache(argument.table);
      if (argument.table.moves && cached.index === undefined) cached.index = keepMoveIndex(cached.words);
    }
    const values = args.map(put);
    const result = work(values);
    args.forEach((argument, index) => {
      const address = values[index] as number;
      if (argument instanceof State) heap.copyOut(address, argument.bytes);
      // `put` places the scratch memory just after its solver.
      if (argument instanceof Solver && argument.kept) heap.copyOut(address + SIZES.solver, argument.kept);
    });
    return result;
  } finally {
    heap.release();
  }
}

/** Calls a function that has no output, and throws if it refuses. */
export function call(name: string, ...args: Argument[]): void {
  lend(args, (values) => check(invoke(name, ...values)));
}

/** Calls a function that gives no status. */
export function callForNumber(name: string, ...args: Argument[]): number {
  return lend(args, (values) => invoke(name, ...values));
}

/** The result of a function that gives a string of the library's own. */
export function constantText(name: string, ...args: Argument[]): string {
  return heap.textAt(callForNumber(name, ...args));
}

/** Calls a function that takes one step of long work. Its outputs are null until the work is done. */
export function callStep<T extends unknown[]>(layouts: [...Layouts<T>], name: string, ...args: Argument[]): T | null {
  return lend(args, (values) => {
    const outs = layouts.map((layout) => heap.reserve(layout.size));
    const status = invoke(name, ...values, ...outs);
    if (status === PENDING) return null;
    check(status);
    return layouts.map((layout, at) => layout.read(outs[at] as number)) as T;
  });
}

/** Calls a function whose last parameters are its outputs. */
export function callForEach<T extends unknown[]>(layouts: [...Layouts<T>], name: string, ...args: Argument[]): T {
  return callStep<T>(layouts, name, ...args) as T;
}

/** Calls a function whose last parameter is its output. Most are such, so it does without `callForEach`'s lists. */
export function callFor<T>(layout: Layout<T>, name: string, ...args: Argument[]): T {
  return lend(args, (values) => {
    const out = heap.reserve(layout.size);
    check(invoke(name, ...values, out));
    return layout.read(out);
  });
}

/** Calls a function that ends in `out, capacity, count`, and again if it needs more room. */
function fill<T>(name: string, args: Argument[], itemSize: number, read: (out: number, count: number) => T): T {
  return lend(args, (values) => {
    const count = heap.reserve(4);
    for (let capacity = Math.ceil(USUAL_OUTPUT_SIZE / itemSize); ; ) {
      const out = heap.reserve(capacity * itemSize);
      const status = invoke(name, ...values, out, capacity, count);
      capacity = heap.view.getUint32(count, true);
      if (status === ERROR_BUFFER_TOO_SMALL) continue;
      check(status);
      return read(out, capacity);
    }
  });
}

export function callForList<T>(item: Layout<T>, name: string, ...args: Argument[]): T[] {
  const read = (out: number, length: number) => Array.from({ length }, (_, at) => item.read(out + at * item.size));
  return fill(name, args, item.size, read);
}

export function callForText(name: string, ...args: Argument[]): string {
  return fill(name, args, 1, (out) => heap.textAt(out));
}

export function callForBytes(name: string, ...args: Argument[]): Uint8Array<ArrayBuffer> {
  return fill(name, args, 1, (out, size) => heap.bytes.slice(out, out + size));
}

/** The result of `work`, or null if it is refused for this cause. */
export function nullIf<T>(cause: Cause, work: () => T): T | null {
  try {
    return work();
  } catch (error) {
    if (error instanceof LexicadeError && error.cause === cause) return null;
    throw error;
  }
}
