import { type SCREEN, STYLE } from "../generated/constants.js";
import type { DrawOptions, Marked, Style } from "../types.js";
import { flag, noOthers } from "./arguments.js";

const STYLES = new Map<number, Style>(Object.entries(STYLE).map(([name, mark]) => [mark, name as keyof typeof STYLE]));

export function screenFor({ ansi = false, ...others }: DrawOptions): keyof typeof SCREEN {
  noOthers(others);
  return flag("ansi", ansi) ? "ansi" : "plain";
}

/** Splits a screen that was drawn "marked". */
export function stretchesOf(marked: string): Marked[] {
  const screen = String.fromCharCode(STYLE.plain) + marked;
  // eslint-disable-next-line no-control-regex -- the C ABI marks styles with these bytes
  const stretches = screen.match(/[\x10-\x1f][^\x10-\x1f]+/g) ?? [];
  return stretches.map((text) => ({ text: text.slice(1), style: STYLES.get(text.charCodeAt(0)) ?? "plain" }));
}
