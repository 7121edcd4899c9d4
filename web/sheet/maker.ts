/** Makes a sheet with the command's own code, which wasm/src/lib.rs offers. */

import { fetched } from "./tables.js";

export interface Request {
  list: string[];
  vocabulary: string;
  par: [least: number, most: number];
  seed: number;
  title: string;
  clues: boolean;
  wordBank: boolean;
}

export interface Sheet {
  /** Null if no word was fit for a sheet. */
  html: string | null;
  remarks: string[];
}

type Call = "add_table" | "begin" | "step";

interface Exports extends Record<Call, (job: number) => number> {
  memory: WebAssembly.Memory;
  new_job(): number;
  message(job: number, size: number): number;
}

const MODULE = await WebAssembly.compile(await fetched("sheet.wasm"));

class Job {
  readonly #id: number;

  constructor(private readonly wasm: Exports) {
    this.#id = wasm.new_job();
  }

  call(name: Call, input: Uint8Array = new Uint8Array()): unknown {
    this.#message(input.length).set(input);
    const { value, error } = JSON.parse(new TextDecoder().decode(this.#message(this.wasm[name](this.#id))));
    if (error) throw new Error(error);
    return value;
  }

  #message(size: number): Uint8Array {
    // This may grow the memory, which replaces its buffer.
    const start = this.wasm.message(this.#id, size);
    return new Uint8Array(this.wasm.memory.buffer, start, size);
  }
}

/** Lets the page run between one word and the next. */
export async function makeSheet(tables: Uint8Array[], request: Request, signal: AbortSignal): Promise<Sheet> {
  const job = new Job((await WebAssembly.instantiate(MODULE)).exports as unknown as Exports);
  for (const table of tables) job.call("add_table", table);
  job.call("begin", new TextEncoder().encode(JSON.stringify(request)));
  for (;;) {
    await new Promise((done) => setTimeout(done));
    signal.throwIfAborted();
    const sheet = job.call("step");
    if (sheet) return sheet as Sheet;
  }
}
