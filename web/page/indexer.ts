/** A thread that works out a table's move index, which would stop the page for a second or more. */

import { Heap } from "../src/abi/heap.js";
import { OK, SIZES } from "../src/generated/constants.js";

type Exports = Record<"lexicade_words_open" | "lexicade_words_write_move_index", (...values: number[]) => number> & { memory: WebAssembly.Memory };

addEventListener("message", ({ data: { module, table } }: MessageEvent<{ module: WebAssembly.Module; table: Uint8Array }>) => {
  const { memory, lexicade_words_open: open, lexicade_words_write_move_index: write } = new WebAssembly.Instance(module).exports as Exports;
  const heap = new Heap(memory);
  const [words, count] = [heap.reserve(SIZES.words), heap.reserve(4)];
  const size = () => heap.view.getUint32(count, true);
  open(words, heap.putBytes(table), table.length);
  // With no room, it says how much it needs.
  write(words, 0, 0, count);
  const index = heap.reserve(size());
  // A publisher's words may be too dense for one, and are then searched without.
  postMessage(write(words, index, size(), count) === OK ? heap.bytes.slice(index, index + size()) : null);
});
