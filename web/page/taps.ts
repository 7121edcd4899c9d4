/** The second tap of a double tap would act twice, or on whatever the first has moved under the finger. */

/** Longer than the gap in a double tap, and shorter than it takes to read a new screen. */
export const SETTLING_MILLISECONDS = 400;
const FINGER_PIXELS = 24;

/** Drops a tap that comes at once after one on a button, and in its place. Keys that type are meant to be repeated. */
export function ignoreSecondTaps(): void {
  let first: { at: number; x: number; y: number } | null = null;
  const isSecond = ({ target, x, y }: MouseEvent) =>
    first && performance.now() - first.at < SETTLING_MILLISECONDS && Math.hypot(x - first.x, y - first.y) < FINGER_PIXELS && !(target as Element).closest(".key");
  const filter = (event: MouseEvent) => {
    // A click that a key made has no count.
    if (event.detail === 0) return;
    if (isSecond(event)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === "click") {
      first = (event.target as Element).closest("button:not(.key)") && { at: performance.now(), x: event.x, y: event.y };
    }
  };
  // Pressing down would move the focus, and close a phone's keyboard.
  for (const type of ["mousedown", "click"] as const) addEventListener(type, filter, true);
}
