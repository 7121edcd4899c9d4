/** Reads site.json. The command's publish/src/site/settings.rs has the same rules. */

import { BadFile, textOf } from "../files.js";

export interface Settings {
  name?: string;
  accent?: string;
  background?: string;
  calendar?: string | false;
  riddles?: string | false;
  table?: string;
}

type Rule = [pattern: RegExp, wanted: string, canBeFalse?: boolean];

const COLOUR: Rule = [/^#([\da-f]{3}){1,2}$/i, 'a colour such as "#0a6b3d"'];
const FILE: Rule = [/^[^./\\:?#%][^/\\:?#%]*$/, "the name of a file in the same folder"];
const DAYS: Rule = [FILE[0], `${FILE[1]}, or false`, true];
const RULES = new Map<string, Rule>([
  ["name", [/^(?=.*\S)\P{Cc}{1,60}$/u, "text of 1 to 60 characters"]],
  ["accent", COLOUR],
  ["background", COLOUR],
  ["calendar", DAYS],
  ["riddles", DAYS],
  ["table", FILE],
]);

export function settingsOf(bytes: ArrayBuffer, name: string): Settings {
  const settings = parsed(textOf(bytes, name), name);
  if (!(settings instanceof Object) || Array.isArray(settings)) throw new BadFile(name, "it must be settings between { and }");
  for (const [key, value] of Object.entries(settings)) {
    const rule = RULES.get(key);
    if (!rule) throw new BadFile(name, `"${key}" is not a setting. They are ${[...RULES.keys()].join(", ")}`);
    const [pattern, wanted, canBeFalse] = rule;
    if (typeof value === "string" ? !pattern.test(value) : !(value === false && canBeFalse)) throw new BadFile(name, `"${key}" must be ${wanted}`);
  }
  return settings;
}

function parsed(text: string, name: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new BadFile(name, `it is not JSON (${(error as Error).message})`);
  }
}
