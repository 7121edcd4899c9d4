/** The command's own list reader and sheets, which wasm/src/lib.rs offers. */

type Call = "set_file" | "read" | "begin" | "step";

interface Exports extends Record<Call, (job: number) => number> {
  memory: WebAssembly.Memory;
  new_job(): number;
  message(job: number, size: number): number;
}

export async function fetched(name: string): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name} could not be fetched (status ${response.status})`);
  return new Uint8Array(await response.arrayBuffer());
}

const MODULE = await WebAssembly.compile(await fetched("sheet.wasm"));

/** The workbook reader's crates import a bridge to JavaScript, for clocks and random numbers that reading never asks for. */
const IMPORTS: Record<string, Record<string, () => never>> = {};
for (const { module, name } of WebAssembly.Module.imports(MODULE)) {
  (IMPORTS[module] ??= {})[name] = () => {
    throw new Error(`${name} was called`);
  };
}

/** An instance of the module, whose memory goes when it does. */
export class Job {
  readonly #id: number;

  private constructor(private readonly wasm: Exports) {
    this.#id = wasm.new_job();
  }

  static async of(file: Uint8Array): Promise<Job> {
    const job = new Job((await WebAssembly.instantiate(MODULE, IMPORTS)).exports as unknown as Exports);
    job.#send("set_file", file);
    return job;
  }

  call(name: Call, input: object = {}): unknown {
    // Half of a character, which a limit on length can leave, is not valid in JSON.
    const text = JSON.stringify(input, (_, value: unknown) => (typeof value === "string" ? value.replace(/\p{Cs}/gu, "") : value));
    return this.#send(name, new TextEncoder().encode(text));
  }

  #send(name: Call, input: Uint8Array): unknown {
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
