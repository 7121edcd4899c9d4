/** What the address names after its #. */

import type { MoveKinds } from "lexicade";
import { isDate } from "./dates.js";
import { isClassic, kindsNamed, namesOf } from "./kinds.js";
import { site } from "./site/site.js";
import { named } from "./text.js";

const PLACES = ["daily", "earlier", "free", "riddle", "computer", "friend", "record", "archive"] as const;
export const HIDDEN_WORD = ["riddle", "computer", "friend"];

export function isOffered(place: string): boolean {
  return place === "riddle" ? site.riddles !== false : place !== "computer" || site.hasComputer;
}

export interface Link extends MoveKinds {
  to: "link";
  start: string;
  target: string;
}

export type Route =
  | { to: "daily" | "riddle" | "archive"; date?: string }
  | { to: "earlier" | "free" | "computer" | "friend" | "record" }
  | Link
  | { to: "nowhere"; reason: string; near?: "daily" | "riddle" | "archive" };

export function routeOf(hash: string): Route {
  const text = tidied(hash);
  const fields = new URLSearchParams(text);
  if (fields.has("start") || fields.has("target")) return linkOf(fields);
  const [name = "daily", date = ""] = [...fields][0] ?? [];
  const to = PLACES.find((place) => place === name);
  if (!to) return { to: "nowhere", reason: `This link, ${named(text)}, leads nowhere. It may have been cut short.` };
  if (!date || (to !== "daily" && to !== "riddle" && to !== "archive")) return { to };
  return isDate(date) ? { to, date } : { to: "nowhere", reason: `This link’s day, ${named(date)}, is not a date.`, near: to };
}

export function addressOf(route: Route): string {
  if (route.to === "link") return `#${new URLSearchParams({ start: route.start, target: route.target, ...(!isClassic(route) && { moves: namesOf(route).join(" ") }) })}`;
  return "date" in route && route.date ? `#${route.to}=${route.date}` : `#${route.to}`;
}

export function namesToday(route: Route): boolean {
  return (route.to === "daily" || route.to === "riddle") && !route.date;
}

function linkOf(fields: URLSearchParams): Route {
  const [start, target] = [fields.get("start")?.trim(), fields.get("target")?.trim()];
  if (!start || !target) return { to: "nowhere", reason: `This link has no ${start ? "target" : "start"} word. It may have been cut short.` };
  const names = fields.getAll("moves").flatMap((moves) => moves.split(/[ ,+]+/));
  const unknown = names.find((name) => isClassic(kindsNamed([name])));
  if (unknown === undefined) return { to: "link", start, target, ...kindsNamed(names) };
  return { to: "nowhere", reason: `This link’s kind of move, ${named(unknown)}, is unknown. It may have been cut short.` };
}

/** Undoes what mail and chat programs do to a link. */
function tidied(hash: string): string {
  // Capitals beyond ASCII are for the table to read.
  return decoded(decoded(hash))
    .replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase())
    .replace(/^#+/, "")
    .replace(/&(amp;)+/g, "&")
    .replace(/[\s.,;:!?)\]>"'’”/]+$/, "");
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
