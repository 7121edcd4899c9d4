import type { DrawOptions, Marked, Style } from "../types.js";
import { flag, noOthers } from "./arguments.js";
import { callForText, type State } from "./calls.js";

const [PLAIN, ANSI, MARKED] = [0, 1, 2];
const FIRST_STYLE = 16;
const STYLES: Style[] = ["plain", "title", "refusal", "changed", "right", "changed_right", "hidden"];

export function draw(name: string, states: State[], { ansi = false, ...others }: DrawOptions): string {
  noOthers(others);
  return callForText(name, ...states, flag("ansi", ansi) ? ANSI : PLAIN);
}

export function drawMarked(name: string, states: State[]): Marked[] {
  const screen = String.fromCharCode(FIRST_STYLE) + callForText(name, ...states, MARKED);
  // eslint-disable-next-line no-control-regex -- the C ABI marks styles with these bytes
  const stretches = screen.match(/[\x10-\x1f][^\x10-\x1f]+/g) ?? [];
  return stretches.map((text) => ({ text: text.slice(1), style: STYLES[text.charCodeAt(0) - FIRST_STYLE] ?? "plain" }));
}
