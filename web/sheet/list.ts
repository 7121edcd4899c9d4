/** The words that were taken from a paste or a file, to untick or add to, and what was left out. */

import { element, field } from "./dom.js";
import { Job } from "./module.js";

interface Options {
  name?: string;
  column?: string;
  encoding?: string;
}

interface Note {
  text: string;
  choices: (Options & { label: string })[];
}

interface Listing {
  words: string[];
  title: string | null;
  notes: Note[];
}

/** Each word takes a search or many, on the page's only thread. */
export const MOST_WORDS = 200;
const MOST_MEBIBYTES = 16;

const refusal = (text: string): Listing => ({ words: [], title: null, notes: [{ text, choices: [] }] });
const boxes = () => [...field("taken").querySelectorAll("input")];

export class WordList {
  /** It settles when what was given last is shown. */
  reading: Promise<void> = Promise.resolve();
  #turn = 0;
  /** The title that was found last. One that the teacher typed is never replaced. */
  #title = "";
  #added: string[] = [];
  readonly #unticked = new Set<string>();

  constructor(private readonly onChange: () => void) {
    field("words").addEventListener("input", () => {
      field("file").value = "";
      this.#read(new Blob([field("words").value]), {});
    });
    field("file").addEventListener("change", () => {
      const [file] = field("file").files ?? [];
      if (file) field("words").value = "";
      if (file) this.#read(file, { name: file.name });
    });
    field("add").addEventListener("click", () => this.addTyped());
    field("more").addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      this.addTyped();
    });
    // A paste may have come before this script did.
    if (field("words").value) this.#read(new Blob([field("words").value]), {});
  }

  get ticked(): string[] {
    return boxes().flatMap((box) => (box.checked ? [box.value] : []));
  }

  /** Shows words that need no reading. */
  restore(words: string[]): void {
    this.#turn++;
    this.#added = [];
    this.#unticked.clear();
    field("words").value = words.join("\n");
    field("left-out").replaceChildren();
    this.#show(words);
  }

  addTyped(): void {
    const words = field("more").value.normalize("NFC").split(",").map((word) => word.trim()).filter(Boolean);
    if (words.length === 0) return;
    field("more").value = "";
    this.#added.push(...words);
    for (const word of words) this.#unticked.delete(word.toLowerCase());
    this.#show(boxes().map((box) => box.value));
    this.onChange();
  }

  #read(file: Blob, options: Options): void {
    const turn = ++this.#turn;
    this.reading = listing(file, options).then(({ words, title, notes }) => {
      if (turn !== this.#turn) return;
      if (field("title").value === this.#title) field("title").value = this.#title = title ?? "";
      field("left-out").replaceChildren(...notes.map((note) => item(note, (choice) => this.#read(file, { ...options, ...choice }))));
      this.#show(words);
      this.onChange();
    });
  }

  #show(words: string[]): void {
    const labels = distinct([...words, ...this.#added]).map((value) => {
      const key = value.toLowerCase();
      const onchange = () => this.#unticked.delete(key) || this.#unticked.add(key);
      return element("label", {}, element("input", { type: "checkbox", value, checked: !this.#unticked.has(key), onchange }), value);
    });
    field("taken").replaceChildren(...labels);
    field("review").hidden = labels.length === 0;
  }
}

async function listing(file: Blob, options: Options): Promise<Listing> {
  if (file.size === 0 && !options.name) return { words: [], title: null, notes: [] };
  if (file.size > MOST_MEBIBYTES << 20) return refusal(`this page reads files of up to ${MOST_MEBIBYTES} MiB`);
  try {
    const list = (await Job.of(new Uint8Array(await file.arrayBuffer()))).call("read", options) as Listing;
    const count = distinct(list.words).length;
    return count > MOST_WORDS ? refusal(`a sheet takes up to ${MOST_WORDS} words, and this list has ${count}`) : list;
  } catch (error) {
    console.error(error);
    return refusal("this file could not be read. Copy its words, and paste them");
  }
}

function distinct(words: string[]): string[] {
  const seen = new Set<string>();
  return words.filter((word) => !seen.has(word.toLowerCase()) && seen.add(word.toLowerCase()));
}

function item({ text, choices }: Note, choose: (choice: Options) => void): HTMLLIElement {
  const buttons = choices.map(({ label, ...choice }) => element("button", { type: "button", onclick: () => choose(choice) }, label));
  return element("li", {}, text.charAt(0).toUpperCase() + text.slice(1), ...buttons);
}
