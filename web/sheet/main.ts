/** The form that makes a sheet. It is a document of its own, so that players never wait for it. */

import { keepOffline } from "../page/offline.js";
import { makeSheet, type Request, type Sheet } from "./maker.js";
import { wordsIn } from "./pasted.js";
import { Tables } from "./tables.js";

interface TrustedTypes {
  createPolicy(name: string, rules: typeof AS_IT_IS): typeof AS_IT_IS;
}

/** Each word takes a search or many, on the page's only thread. */
const MOST_WORDS = 200;
/** The only markup that this page parses is a sheet, whose template escapes each value. */
const AS_IT_IS = { createHTML: (html: string) => html };
const POLICY = (globalThis as { trustedTypes?: TrustedTypes }).trustedTypes?.createPolicy("sheet", AS_IT_IS) ?? AS_IT_IS;

const field = (id: string) => document.getElementById(id) as HTMLInputElement;
const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0] as number;

class Form {
  readonly #tables = new Tables();
  #seed = newSeed();
  /** The work that was asked for last, which alone may show its result. */
  #work = new AbortController();

  constructor(form: HTMLFormElement) {
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.make();
    });
    // What is printed must be what the form says.
    form.addEventListener("change", () => field("sheet").hidden || this.make());
    field("shuffle").addEventListener("click", () => this.make(newSeed()));
    field("print").addEventListener("click", async () => (await this.make()) && print());
    field("make").disabled = false;
    say([]);
  }

  /** Says whether there is a sheet to print. */
  async make(seed = this.#seed): Promise<boolean> {
    this.#work.abort();
    const { signal } = (this.#work = new AbortController());
    const list = wordsIn(field("words").value);
    this.#seed = seed;
    if (list.length === 0) return refuse("Paste or type some words first.");
    if (list.length > MOST_WORDS) return refuse(`A sheet takes up to ${MOST_WORDS} words, and this list has ${list.length}.`);
    if (field("sheet").hidden) say(["Making the sheet…"]);
    try {
      const { tables, hasClues } = await this.#tables.load();
      return show(await makeSheet(tables, request(list, seed), signal), hasClues);
    } catch (error) {
      if (signal.aborted) return false;
      console.error(error);
      return refuse("The words could not be loaded. Check your connection, and try again.");
    }
  }
}

function request(list: string[], seed: number): Request {
  // Half of a character, which the limit on length can leave, is not valid in JSON.
  const extras = { title: field("title").value.replace(/\p{Cs}/gu, ""), clues: field("clues").checked, wordBank: field("bank").checked };
  return { list, seed, vocabulary: field("vocabulary").value, par: [2, Number(field("longest").value)], ...extras };
}

function show({ html, remarks }: Sheet, hasClues: boolean): boolean {
  // eslint-disable-next-line no-restricted-properties -- the template keeps text as text
  field("sheet").innerHTML = POLICY.createHTML(html ?? "");
  offerSheet(html !== null);
  say(hasClues ? remarks : [...remarks, "The clues could not be loaded, so this sheet does without them."]);
  return html !== null;
}

function refuse(reason: string): false {
  offerSheet(false);
  say([reason]);
  return false;
}

function offerSheet(isOffered: boolean): void {
  for (const id of ["sheet", "shuffle", "print"]) field(id).hidden = !isOffered;
}

function say(lines: string[]): void {
  field("remarks").replaceChildren(...lines.map((textContent) => Object.assign(document.createElement("p"), { textContent })));
}

new Form(document.forms[0] as HTMLFormElement);
// The next visit gets a new release. Reloading now would lose the words.
keepOffline(() => null);
