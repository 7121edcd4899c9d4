/** Starts the page, and shows the game that the address names after its #. */

import type { Morph, Puzzle } from "lexicade";
import { Dealer } from "./dealer.js";
import { byId, make, reasonOf, say } from "./dom.js";
import { HiddenView } from "./hidden-view.js";
import { MorphView } from "./morph-view.js";
import { type Kind, Rounds } from "./rounds.js";
import { Store } from "./store.js";
import { Tables } from "./tables.js";

const LONGEST_QUOTE = 40;

class App {
  readonly #hidden: HiddenView;
  readonly #dealer: Dealer;

  constructor(
    tables: Tables,
    store: Store,
    private readonly rounds: Rounds,
    private readonly morph: MorphView,
  ) {
    this.#hidden = new HiddenView(tables, store);
    this.#dealer = new Dealer(tables, store, (puzzle) => this.#play(puzzle));
    addEventListener("hashchange", () => {
      say("notice");
      this.route();
    });
    // Another tab has played: take its game up, so that the next move here doesn't overwrite it.
    store.watch(() => this.route());
  }

  async route(): Promise<void> {
    const address = location.hash;
    this.#dealer.cancel();
    this.#hidden.leave();
    if (address === "#computer" || address === "#friend") {
      reveal("hidden", "to-hidden", `to-${address.slice(1)}`);
      return this.#hidden.show(address === "#friend" ? "friend" : "computer");
    }
    const [kind, game] = await this.#round(address);
    if (address !== location.hash) return;
    reveal("morph", `to-${kind}`);
    this.morph.show(kind, game);
  }

  /** The round that an address names or, if that can't be played, today's. */
  async #round(address: string): Promise<[Kind, Morph]> {
    const link = new URLSearchParams(address.slice(1));
    const [start, target] = [link.get("start") ?? "", link.get("target") ?? ""];
    const isLink = link.has("start") || link.has("target");
    try {
      if (isLink) return ["link", await this.rounds.link(start, target)];
      if (address === "#free") return ["free", await this.rounds.free()];
    } catch (error) {
      const subject = isLink ? ["This link’s puzzle, ", quoted(start), " to ", quoted(target), ", can’t be played. "] : [];
      say("notice", ...subject, reasonOf(error), " Here is today’s puzzle instead.");
    }
    return ["daily", await this.rounds.daily()];
  }

  async #play(puzzle: Puzzle): Promise<void> {
    await this.rounds.deal(puzzle);
    if (location.hash !== "#free") history.pushState(null, "", "#free");
    say("notice");
    await this.route();
    scrollTo(0, 0);
  }
}

function reveal(view: "morph" | "hidden", ...currentLinks: string[]): void {
  for (const id of ["loading", "morph", "hidden"]) byId(id).hidden = id !== view;
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = currentLinks.includes(link.id) ? "page" : null;
  if (view === "hidden") byId<HTMLAnchorElement>("to-hidden").hash = location.hash;
}

/** A stranger's text: short, and without characters that could rearrange the text around it. */
function quoted(text: string): HTMLElement {
  const characters = [...text.replace(/\p{C}/gu, "\uFFFD")];
  const ending = characters.length > LONGEST_QUOTE ? "…" : "";
  return make("bdi", "", `“${characters.slice(0, LONGEST_QUOTE).join("")}${ending}”`);
}

try {
  const [tables, store] = [await Tables.load(), new Store()];
  const rounds = new Rounds(tables, store);
  await new App(tables, store, rounds, new MorphView(rounds, await rounds.daily())).route();
} catch (error) {
  say("loading", reasonOf(error));
}
