/** Fetches the page's files, and says what went wrong with one. */

/** A failure whose message is for the reader. boot.ts knows it by its name. */
export class Trouble extends Error {
  override name = "Trouble";
}

export class NotLoaded extends Trouble {
  constructor(what: string, cause?: unknown) {
    super(`The ${what} could not be loaded. Check your connection.`, { cause });
  }
}

/** A file that arrived, and that only its publisher can mend. */
export class BadFile extends Trouble {
  constructor(name: string, fault: string) {
    super(`This site’s file ${name} can’t be used: ${fault}.`);
  }
}

export async function fetchFile<T>(what: string, name: string, cache: RequestCache, read: (bytes: ArrayBuffer, name: string) => T | Promise<T>): Promise<T> {
  try {
    const response = await fetch(name, { cache });
    if (response.status === 404) throw new Trouble(`The ${what} could not be loaded, because this site has no file ${name}.`);
    if (!response.ok) throw new Error(`${name} has the status ${response.status}`);
    return await read(await response.arrayBuffer(), name);
  } catch (error) {
    throw error instanceof Trouble ? error : new NotLoaded(what, error);
  }
}

/** UTF-8, or the UTF-16 that Windows calls Unicode. */
export function textOf(bytes: ArrayBuffer, name: string): string {
  const mark = new Uint8Array(bytes.slice(0, 2)).join();
  const text = new TextDecoder({ "255,254": "utf-16le", "254,255": "utf-16be" }[mark]).decode(bytes);
  if (/^\s*</.test(text)) throw new Error("The answer is a web page, such as a network's sign-in");
  if (!text.trim()) throw new BadFile(name, "it is empty");
  if (text.includes("\uFFFD") || text.includes("\0")) throw new BadFile(name, "save it as UTF-8");
  return text.normalize();
}
