/** The files that a publisher edits, by the settings that are kept. */

import { type Settings, settingsOf } from "../site/settings.js";
import { kept } from "./shelf.js";

export const SETTINGS = "site.json";

/** Null if they are broken or not kept. */
export async function readSettings(): Promise<Settings | null> {
  try {
    const file = await kept(SETTINGS);
    return file ? settingsOf(await file.arrayBuffer(), SETTINGS) : null;
  } catch {
    return null;
  }
}

export function isOwnSite(settings: Settings | null): boolean {
  return !settings || Object.keys(settings).length > 0;
}

export function ownFiles(settings: Settings | null): string[] {
  const { table, calendar = "calendar.txt", riddles = "riddles.txt" } = settings ?? {};
  return [SETTINGS, table, calendar, riddles].filter((name) => typeof name === "string");
}
