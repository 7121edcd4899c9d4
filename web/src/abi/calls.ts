/**
 * Calls into the C ABI.
 *
 * JavaScript owns every game and table, and a call copies in what it needs. So there is nothing
 * to free, and no finalizer, which could not run during a synchronous loop.
 */

import { type Cause, LexicadeError } from "../error.js";
import { readAsset } from "./assets.js";
import { Heap } from "./heap.js";

const OK = 0;
const BUFFER_TOO_SMALL = 27;
const PENDING = 100;
/** Tables stay in the module's memory up to this size. Then all go, and come back when used. */
const TABLE_CACHE_SIZE = 32 << 20;
/** The bytes first offered for an output of varying size. */
const USUAL_OUTPUT_SIZE = 16384;
/** How long to work before the event loop gets a turn. */
const SLICE_MILLISECONDS = 12;

type Value = number | bigint;
type Export = (...values: Value[]) => number;

/** A string is passed as a C string, and bytes are passed as a pointer to a copy. */
export type Argument = Value | string | Uint8Array | string[] | State | Table | Solver;

/** How to read a C type. */
export interface Layout<T> {
  size: number;
  read(address: number): T;
}

const { instance } = await WebAssembly.instantiate(await readAsset(new URL("./lexicade.wasm", import.meta.url)));
const functions = new Map(Object.entries(instance.exports).map(([name, it]) => [name.replace("lexicade_", ""), it]));
export const heap = new Heap(instance.exports.memory as WebAssembly.Memory);
let cachedTables = new WeakMap<Table, number>();

/** The property by which the public classes give each other their C structs. */
export const HANDLE = Symbol("handle");

/** An opaque struct that holds no pointer. It is copied in before a call, and out after it. */
export class State {
  readonly bytes: Uint8Array;

  constructor(type: string) {
    this.bytes = new Uint8Array(sizeOf(type));
  }
}

/** Passed as a `lexicade_words`. */
export class Table {
  constructor(readonly bytes: Uint8Array) {}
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

export function sizeOf(type: string): number {
  const size = invoke("type_size", heap.putText(`lexicade_${type}`));
  heap.release();
  if (size === 0) throw new Error(`lexicade.wasm has no type lexicade_${type}`);
  return size;
}

const WORDS_SIZE = sizeOf("words");
const SOLVER_SIZE = sizeOf("solver");

/** The result of a function that gives a string of the library's own. */
export function constantText(name: string, ...values: Value[]): string {
  return heap.textAt(invoke(name, ...values));
}

export function explain(status: number): { cause: Cause; message: string } {
  return { cause: constantText("status_name", status) as Cause, message: constantText("status_message", status) };
}

function check(status: number): void {
  if (status === OK) return;
  const { cause, message } = explain(status);
  throw new LexicadeError(cause, message);
}

function cache(table: Table): number {
  const cached = cachedTables.get(table);
  if (cached !== undefined) return cached;
  if (heap.kept + table.bytes.length > TABLE_CACHE_SIZE) {
    cachedTables = new WeakMap();
    heap.clear();
  }
  const address = heap.reserve(WORDS_SIZE);
  check(invoke("words_open", address, heap.putBytes(table.bytes), table.bytes.length));
  heap.keep();
  cachedTables.set(table, address);
  return address;
}

function put(argument: Argument): Value {
  if (typeof argument === "string") return heap.putText(argument);
  if (typeof argument !== "object") return argument;
  if (argument instanceof Table) return cache(argument);
  if (argument instanceof State) return heap.putBytes(argument.bytes);
  if (argument instanceof Solver) {
    const [address, size] = [heap.reserve(SOLVER_SIZE), argument.scratchSize];
    const scratch = argument.kept ? heap.putBytes(argument.kept) : heap.reserve(size);
    check(invoke("solver_init", address, cache(argument.table), scratch, size));
    return address;
  }
  if (!Array.isArray(argument)) return heap.putBytes(argument);
  return heap.putBytes(new Uint8Array(Uint32Array.from(argument, (text) => heap.putText(text)).buffer));
}

/** Lends `work` the arguments, of which at most one has a table, in the module's memory. */
function lend<T>(args: Argument[], work: (values: Value[]) => T): T {
  try {
    // The table goes first, because it is to stay when the rest is released.
    for (const argument of args) {
      if (argument instanceof Table) cache(argument);
      if (argument instanceof Solver) cache(argument.table);
    }
    const values = args.map(put);
    const result = work(values);
    args.forEach((argument, index) => {
      const address = values[index] as number;
      if (argument instanceof State) heap.copyOut(address, argument.bytes);
      // `put` places the scratch memory just after its solver.
      if (argument instanceof Solver && argument.kept) heap.copyOut(address + SOLVER_SIZE, argument.kept);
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

/** Calls a function that takes one step of long work. Its output is null until the work is done. */
function callStep<T>(layout: Layout<T>, name: string, ...args: Argument[]): T | null {
  return lend(args, (values) => {
    const out = heap.reserve(layout.size);
    const status = invoke(name, ...values, out);
    if (status === PENDING) return null;
    check(status);
    return layout.read(out);
  });
}

/** Takes all the steps of long work, and lets the event loop run between slices of them. */
export async function callInSlices<T>(
  signal: AbortSignal | undefined,
  layout: Layout<T>,
  name: string,
  ...args: Argument[]
): Promise<T> {
  for (;;) {
    signal?.throwIfAborted();
    const pause = performance.now() + SLICE_MILLISECONDS;
    do {
      const result = callStep(layout, name, ...args);
      if (result !== null) return result;
    } while (performance.now() < pause);
    await new Promise((resume) => setTimeout(resume));
  }
}

/** Calls a function whose last parameter is its output. */
export function callFor<T>(layout: Layout<T>, name: string, ...args: Argument[]): T {
  return callStep(layout, name, ...args) as T;
}

/** Calls a function that ends in `out, capacity, count`, and again if it needs more room. */
function fill<T>(name: string, args: Argument[], itemSize: number, read: (out: number, count: number) => T): T {
  return lend(args, (values) => {
    const count = heap.reserve(4);
    for (let capacity = Math.ceil(USUAL_OUTPUT_SIZE / itemSize); ; ) {
      const out = heap.reserve(capacity * itemSize);
      const status = invoke(name, ...values, out, capacity, count);
      capacity = heap.view.getUint32(count, true);
      if (status === BUFFER_TOO_SMALL) continue;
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
