/** The kinds of move that a round may have besides changing a letter. */

import type { MoveKinds } from "lexicade";

export const KINDS = ["resize", "rearrange"] as const;
export type Kind = (typeof KINDS)[number];

/** As links and the store have them. */
export function namesOf(kinds: MoveKinds): Kind[] {
  return KINDS.filter((kind) => kinds[kind]);
}

export function kindsNamed(names: string[]): Required<MoveKinds> {
  return { resize: names.includes("resize"), rearrange: names.includes("rearrange") };
}

export function isClassic(kinds: MoveKinds): boolean {
  return namesOf(kinds).length === 0;
}

export function ruleOf({ resize, rearrange }: MoveKinds): string {
  return `Change${resize ? ", add or drop" : ""} a letter${rearrange ? ", or rearrange them" : ""}`;
}
