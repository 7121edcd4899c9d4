/** The form that makes a sheet. It is a document of its own, so that players never wait for it. */

import { keepOffline } from "../page/offline.js";
import { keep, restore } from "./address.js";
import { element, field } from "./dom.js";
import { MOST_WORDS, WordList } from "./list.js";
import { Maker, type Look, type Plan, type Sheet } from "./maker.js";

interface TrustedTypes {
  createPolicy(name: string, rules: typeof AS_IT_IS): typeof AS_IT_IS;
}

/** The only markup that this page parses is a sheet, whose template escapes each value. */
const AS_IT_IS = { createHTML: (html: string) => html };
const POLICY = (globalThis as { trustedTypes?: TrustedTypes }).trustedTypes?.createPolicy("sheet", AS_IT_IS) ?? AS_IT_IS;

const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0] as number;

class Form {
  readonly #maker = new Maker();
  readonly #list = new WordList(() => this.#follow());
  /** There is none until a sheet is asked for. */
  #seed: number | undefined;
  /** The work that was asked for last, which alone may show its result. */
  #work = new AbortController();

  constructor(form: HTMLFormElement) {
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#ask();
    });
    form.addEventListener("change", () => this.#follow());
    field("shuffle").addEventListener("click", () => this.#ask(newSeed()));
    field("print").addEventListener("click", async () => (await this.#ask()) && print());
    addEventListener("hashchange", () => this.#restore());
    field("make").disabled = false;
    say([]);
    if (location.hash) this.#restore();
  }

  #restore(): void {
    const { words, seed } = restore();
    this.#list.restore(words);
    this.#seed = seed;
    this.#work.abort();
    refuse();
    if (seed !== undefined) this.#make(seed);
  }

  /** What is printed, and the address, must be what the form says. */
  #follow(): void {
    keep({ words: this.#list.ticked, seed: this.#seed });
    if (this.#seed !== undefined) this.#make(this.#seed);
  }

  async #ask(seed = this.#seed ?? newSeed()): Promise<boolean> {
    this.#list.addTyped();
    await this.#list.reading;
    keep({ words: this.#list.ticked, seed: (this.#seed = seed) });
    return this.#make(seed);
  }

  /** Says whether there is a sheet to print. */
  async #make(seed: number): Promise<boolean> {
    this.#work.abort();
    const { signal } = (this.#work = new AbortController());
    const list = this.#list.ticked;
    if (list.length === 0) return refuse("Paste or type some words first, or choose a file.");
    if (list.length > MOST_WORDS) return refuse(`A sheet takes up to ${MOST_WORDS} words, and this list has ${list.length}.`);
    if (field("sheet").hidden) say(["Making the sheet…"]);
    try {
      return show(await this.#maker.make(plan(list, seed), look(), signal));
    } catch (error) {
      if (signal.aborted) return false;
      console.error(error);
      return refuse("The words could not be loaded. Check your connection, and try again.");
    }
  }
}

function plan(list: string[], seed: number): Plan {
  return { list, seed, vocabulary: field("vocabulary").value, par: [2, Number(field("longest").value)] };
}

function look(): Look {
  const has = (id: string) => field(id).checked;
  return { title: field("title").value, clues: has("clues"), instructions: has("instructions"), bank: has("bank"), lower: has("lower"), key: has("key") };
}

function show({ html, remarks }: Sheet): boolean {
  // eslint-disable-next-line no-restricted-properties -- the template keeps text as text
  field("sheet").innerHTML = POLICY.createHTML(html ?? "");
  offerSheet(html !== null);
  say(remarks);
  return html !== null;
}

function refuse(...reasons: string[]): false {
  offerSheet(false);
  say(reasons);
  return false;
}

function offerSheet(isOffered: boolean): void {
  for (const id of ["sheet", "shuffle", "print"]) field(id).hidden = !isOffered;
}

function say(lines: string[]): void {
  field("remarks").replaceChildren(...lines.map((line) => element("p", {}, line)));
}

new Form(document.forms[0] as HTMLFormElement);
// The next visit gets a new release, which may draw other ladders.
keepOffline(() => null);
