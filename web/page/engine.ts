/** What the first load leaves out of the WebAssembly: drawing puzzles, and searching with other moves. */

import type { Words } from "lexicade";
import { useInstance, useMoveIndex } from "../src/abi/calls.js";
import { solverOf } from "../src/words.js";
import { scriptAt } from "./scripts.js";

export class WholeEngine {
  #isInUse = false;
  readonly #indexed = new WeakSet<Words>();

  private constructor(private readonly wasm: WebAssembly.WebAssemblyInstantiatedSource) {}

  static async of(bytes: ArrayBuffer): Promise<WholeEngine> {
    return new WholeEngine(await WebAssembly.instantiate(bytes));
  }

  /** Games and tables live in JavaScript, so they carry on in the new instance. */
  use(): void {
    if (!this.#isInUse) useInstance(this.wasm.instance);
    this.#isInUse = true;
  }

  async indexMoves(words: Words): Promise<void> {
    if (this.#indexed.has(words)) return;
    const [{ table }, thread] = [solverOf(words), new Worker(scriptAt("indexer.js"))];
    try {
      thread.postMessage({ module: this.wasm.module, table: table.bytes });
      const { data } = await new Promise<MessageEvent<Uint8Array | null>>((done, fail) => Object.assign(thread, { onmessage: done, onerror: fail }));
      if (data && !this.#indexed.has(words)) useMoveIndex(table, data);
      this.#indexed.add(words);
    } finally {
      thread.terminate();
    }
  }
}
