import { Calendar, Riddle, Words } from "lexicade";

/** The longest words of the first table. */
const SHORT = 5;
const LONG_LENGTHS = [6, 7, 8, 9, 10];
/** The months that have a file of their own. */
const [FIRST_MONTH, LAST_MONTH] = ["2026-11", "2039-12"];

/** The words, the calendar, the riddles and the phrases, each fetched when it is first needed. */
export class Library {
  readonly #fetched = new Map<string, Promise<unknown>>();

  /** For a length that no word has, the short words, which refuse it with the proper cause. */
  words(length = SHORT): Promise<Words> {
    return this.#table(length, false);
  }

  wordsWithClues(length: number): Promise<Words> {
    return this.#table(length, true);
  }

  everyTable(): Promise<Words[]> {
    return Promise.all([SHORT, ...LONG_LENGTHS].map((length) => this.words(length)));
  }

  /** A calendar that has this day's month. Once the worker serves the page, the whole one is at hand, and works offline. */
  calendar(date: string): Promise<Calendar> {
    const month = date.slice(0, 7);
    const isWhole = navigator.serviceWorker?.controller || month < FIRST_MONTH || month > LAST_MONTH;
    const name = isWhole ? "calendar.txt" : `months/${month}.txt`;
    return this.#once(name, async () => new Calendar(await fetchText(name)));
  }

  phrases(): Promise<string> {
    return this.#once("phrases", () => fetchText("phrases.txt"));
  }

  riddles(): Promise<string> {
    return this.#once("riddles", Riddle.english);
  }

  #table(wanted: number, clues: boolean): Promise<Words> {
    const length = LONG_LENGTHS.includes(wanted) ? wanted : SHORT;
    return this.#once(`${length} ${clues}`, () => Words.english({ length, clues }));
  }

  /** Only what has arrived is remembered, so that a retry never waits on a request that hangs. */
  async #once<T>(name: string, fetch: () => Promise<T>): Promise<T> {
    const request = (this.#fetched.get(name) as Promise<T> | undefined) ?? fetch();
    const result = await request;
    this.#fetched.set(name, request);
    return result;
  }
}

async function fetchText(name: string): Promise<string> {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name} could not be fetched (status ${response.status})`);
  return response.text();
}
