/** The form that makes a sheet. It is a document of its own, so that players never wait for it. */

import type { Vocabulary } from "lexicade";
import { Library } from "../page/library.js";
import { keepOffline } from "../page/offline.js";
import { Lesson } from "./lesson.js";
import { wordsIn } from "./pasted.js";
import { drawSheet } from "./sheet.js";
import { Shelves } from "./shelves.js";

/** Each word takes a search or many, on the page's only thread. */
const MOST_WORDS = 200;

const field = (id: string) => document.getElementById(id) as HTMLInputElement;
const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0] as number;

class Form {
  readonly #library = new Library();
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
      const lesson = await this.#lesson(list, signal);
      return !signal.aborted && show(lesson);
    } catch (error) {
      console.error(error);
      return !signal.aborted && refuse("The words could not be loaded. Check your connection, and try again.");
    }
  }

  async #lesson(list: string[], signal: AbortSignal): Promise<Lesson> {
    const [vocabulary, longest] = [field("vocabulary").value as Vocabulary, Number(field("longest").value)];
    const lesson = new Lesson(await Shelves.load(this.#library), { list, vocabulary, par: [2, longest], seed: this.#seed });
    for (const entry of list) {
      if (signal.aborted) break;
      lesson.add(entry);
      await new Promise((done) => setTimeout(done));
    }
    return lesson;
  }
}

function show(lesson: Lesson): boolean {
  const { ladders, exercises, remarks, request, shelves } = lesson;
  const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;
  const hasWork = ladders.length + exercises.length > 0;
  drawSheet(field("sheet"), lesson, { title: field("title").value, clues: field("clues").checked, wordBank: field("bank").checked });
  offerSheet(hasWork);
  say([
    `${counted(ladders.length, "ladder")} for ${counted(request.list.length, "word")}`,
    ...[...remarks].map(([remark, entries]) => `${remark}: ${entries.join(", ")}`),
    ...(shelves.hasClues ? [] : ["The clues could not be loaded, so this sheet does without them."]),
  ]);
  return hasWork;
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
