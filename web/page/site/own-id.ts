/** A record belongs to its calendar's id, which follows from the first day. A site's readers keep theirs through any edit. */

import { type Daily, PlayerRecord } from "lexicade";

const PACKED = /^(LXCA1\t)\w+(.*)\w{8}\s*$/s;

/** The same days, with the id that this game has, if it has one yet. */
export function withIdOf(daily: Daily, days: string): string {
  const { fingerprint } = PlayerRecord.fromBytes(daily.exportRecord());
  if (!fingerprint) return days;
  const [id, packed] = [fingerprint.toString(16).padStart(16, "0"), PACKED.exec(days)];
  if (!packed) return `id\t${id}\n${days.replace(/^\s*"?id"? *\t.*/gm, "")}`;
  const body = packed[1] + id + packed[2];
  return body + crc32(body).toString(16).padStart(8, "0");
}

function crc32(text: string): number {
  let sum = ~0;
  for (const byte of new TextEncoder().encode(text)) {
    sum ^= byte;
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
  }
  return ~sum >>> 0;
}
