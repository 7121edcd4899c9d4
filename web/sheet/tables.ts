/** All the built-in words, in the tables that the games keep for offline play. */

/** The build fills this in: the name of each table, with clues and without. */
declare const TABLES: string[];

export async function fetched(name: string): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name} could not be fetched (status ${response.status})`);
  return new Uint8Array(await response.arrayBuffer());
}

export class Tables {
  /** Only what has arrived is remembered, so that a retry never waits on a request that hangs. */
  readonly #arrived = new Map<string, Uint8Array>();

  /** Clues are kept for offline use only once they have been fetched, so it may have to do without. */
  async load(): Promise<{ tables: Uint8Array[]; hasClues: boolean }> {
    const plain = TABLES.filter((name) => !name.includes("-clues"));
    const clued = TABLES.filter((name) => name.includes("-clues"));
    try {
      return { tables: await this.#all(clued), hasClues: true };
    } catch {
      return { tables: await this.#all(plain), hasClues: false };
    }
  }

  #all(names: string[]): Promise<Uint8Array[]> {
    return Promise.all(names.map((name) => this.#table(name)));
  }

  async #table(name: string): Promise<Uint8Array> {
    const table = this.#arrived.get(name) ?? (await fetched(name));
    this.#arrived.set(name, table);
    return table;
  }
}
