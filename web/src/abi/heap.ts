const PAGE = 65536;
const ALIGNMENT = 8;
const NEVER_UTF8 = 0xff;
const LONE_SURROGATE = /\p{Surrogate}/u;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** The module's memory past its own data, handed out as a stack. */
export class Heap {
  /** Both views are replaced when the memory grows. */
  bytes: Uint8Array;
  view: DataView;
  readonly #memory: WebAssembly.Memory;
  readonly #base: number;
  #floor: number;
  #top: number;

  constructor(memory: WebAssembly.Memory) {
    this.#memory = memory;
    this.#base = this.#floor = this.#top = memory.buffer.byteLength;
    this.bytes = new Uint8Array(memory.buffer);
    this.view = new DataView(memory.buffer);
  }

  /** The number of bytes that outlive `release`. */
  get kept(): number {
    return this.#floor - this.#base;
  }

  reserve(size: number): number {
    const address = this.#top;
    const end = address + Math.ceil(size / ALIGNMENT) * ALIGNMENT;
    if (end > this.bytes.length) {
      this.#memory.grow(Math.ceil((end - this.bytes.length) / PAGE));
      this.bytes = new Uint8Array(this.#memory.buffer);
      this.view = new DataView(this.#memory.buffer);
    }
    this.#top = end;
    return address;
  }

  /** Makes all that is reserved outlive `release`. */
  keep(): void {
    this.#floor = this.#top;
  }

  release(): void {
    this.#top = this.#floor;
  }

  /** Releases what was kept too. */
  clear(): void {
    this.#floor = this.#top = this.#base;
  }

  putBytes(bytes: Uint8Array): number {
    const address = this.reserve(bytes.length);
    this.bytes.set(bytes, address);
    return address;
  }

  copyOut(address: number, bytes: Uint8Array): void {
    bytes.set(this.bytes.subarray(address, address + bytes.length));
  }

  /** What a C string can't carry becomes something that the core refuses for the same cause. */
  putText(text: string): number {
    const room = text.length * 3 + 1;
    const address = this.reserve(room);
    const space = this.bytes.subarray(address, address + room);
    space[encoder.encodeInto(text.replaceAll("\0", "\x01"), space).written] = 0;
    const surrogate = text.search(LONE_SURROGATE);
    if (surrogate >= 0) space[encoder.encode(text.slice(0, surrogate)).length] = NEVER_UTF8;
    return address;
  }

  textAt(address: number): string {
    return decoder.decode(this.bytes.subarray(address, this.bytes.indexOf(0, address)));
  }
}
