/** Lays a table's letters out as a keyboard. */

import type { Words } from "lexicade";

const QWERTY = "qwertyuiop asdfghjkl zxcvbnm";
const QWERTZ = "qwertzuiopü asdfghjklöä yxcvbnmß";
const BY_LANGUAGE: Record<string, string> = {
  de: QWERTZ,
  es: "qwertyuiop asdfghjklñ zxcvbnm",
  fr: "azertyuiop qsdfghjklm wxcvbn",
  tr: "qwertyuıopğü asdfghjklşi zxcvbnmöç",
};
const BY_SCRIPT = [QWERTY, "йцукенгшщзхъї фыівапролджэє ячсмитьбюё", "ερτυθιοπ ασδφγηξκλ ζχψωβνμ", "קראטופ שדגכעיחל זסבהנמצת", "ضصثقفغعهخحجچ شسيیبلاتنمكکگ ظطزرذدپو"];
const WIDEST = 11;

/** The usual layout for its language or script, under rows of the letters which that lacks. */
export function keyRows(words: Words | null): string[][] {
  const letters = [...(words?.alphabet ?? QWERTY.replaceAll(" ", ""))];
  const usual = BY_LANGUAGE[words?.language ?? ""] ?? BY_SCRIPT.find((layout) => letters.filter((letter) => layout.includes(letter)).length > letters.length / 3) ?? "";
  const others = letters.filter((letter) => !usual.includes(letter));
  const count = Math.ceil(others.length / WIDEST);
  const above = Array.from({ length: count }, (_, row) => others.filter((_, at) => Math.floor((at * count) / others.length) === row));
  return [...above, ...usual.split(" ").map((row) => [...row].filter((key) => letters.includes(key)))].filter((row) => row.length > 0);
}
