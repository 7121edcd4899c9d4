/** How long to work before the event loop gets a turn. */
const SLICE_MILLISECONDS = 12;

/** Takes all the steps of long work, and lets the event loop run between slices of them. */
export async function inSlices<T>(signal: AbortSignal | undefined, step: () => [T] | null): Promise<T> {
  for (;;) {
    signal?.throwIfAborted();
    const pause = performance.now() + SLICE_MILLISECONDS;
    do {
      const outputs = step();
      if (outputs) return outputs[0];
    } while (performance.now() < pause);
    await new Promise((resume) => setTimeout(resume));
  }
}
