import { LexicadeError, type Morph, today, upper } from "lexicade";
import { byId, copy, counted, onClick, onConfirm, onSubmit, reasonOf, refuse, say, setTexts, showPhase } from "./dom.js";
import { Entry } from "./entry.js";
import type { Kind, Rounds } from "./rounds.js";
import { rungs, targetRung } from "./tiles.js";

const MESSAGE = "morph-message";
const TOTAL_NAMES = { daily: "Daily score", free: "Free play score", link: "Shared score" };
const CLOCK_MILLISECONDS = 10_000;

/** The board of Word Morph. */
export class MorphView {
  readonly #entry = new Entry();
  #kind: Kind;
  #game: Morph;

  constructor(
    private readonly rounds: Rounds,
    daily: Morph,
  ) {
    [this.#kind, this.#game] = ["daily", daily];
    onSubmit("move-form", () => this.#play());
    onClick("hint", () => this.#hint());
    onClick("undo", () => this.#attempt(() => this.#game.undo()));
    onConfirm("give-up", () => this.#attempt(() => this.#game.giveUp()));
    onClick("copy-result", () => copy(this.#game.share(), MESSAGE, "Copied. It gives no word away."));
    onClick("copy-link", () => copy(this.#link(), "link-message", "Copied. Send it to a friend."));
    onClick("new-day", () => this.#beginToday());
    // The date is read afresh, because a day does not always have 24 hours.
    setInterval(() => this.#followCalendar(), CLOCK_MILLISECONDS);
    document.addEventListener("visibilitychange", () => this.#followCalendar());
  }

  show(kind: Kind, game: Morph): void {
    [this.#kind, this.#game] = [kind, game];
    say("link-message");
    say(MESSAGE, game.over || game.moves > 0 ? "" : `Change one letter of ${upper(game.current ?? "")}.`);
    this.#draw();
  }

  /** Does something to the game, and shows what came of it or why it was refused. */
  #attempt(action: () => unknown): boolean {
    try {
      action();
    } catch (error) {
      if (!(error instanceof LexicadeError)) throw error;
      refuse(MESSAGE, reasonOf(error));
      this.#entry.focus();
      return false;
    }
    this.rounds.save(this.#kind, this.#game);
    say(MESSAGE);
    this.#draw();
    return true;
  }

  #play(): void {
    const word = this.#entry.word;
    if (this.#attempt(() => this.#game.play(word))) {
      byId("ladder").lastElementChild?.classList.add(this.#game.status === "won" ? "cheer" : "fresh");
    } else {
      this.#entry.offer(word);
      this.#entry.shake();
    }
  }

  #hint(): void {
    let hint = "";
    if (!this.#attempt(() => (hint = this.#game.hint()))) return;
    this.#entry.offer(hint);
    say(MESSAGE, `Try ${upper(hint)}. Enter plays it.`);
  }

  #link(): string {
    const words = new URLSearchParams({ start: this.#game.start ?? "", target: this.#game.target ?? "" });
    return new URL(`#${words}`, location.href).href;
  }

  get #isStale(): boolean {
    return this.#kind === "daily" && this.#game.date !== today();
  }

  #followCalendar(): void {
    const isUntouched = !this.#game.over && this.#game.moves === 0;
    if (this.#isStale && isUntouched && !byId("morph").hidden) this.#beginToday();
    else byId("new-day").hidden = !this.#isStale;
  }

  async #beginToday(): Promise<void> {
    this.show("daily", await this.rounds.daily(true));
  }

  #draw(): void {
    const game = this.#game;
    const [start, target] = [game.start ?? "", game.target ?? ""];
    showPhase(byId("morph"), game.over ? "over" : "playing");
    byId("new-day").hidden = !this.#isStale;
    setTexts({
      "morph-kind": heading(this.#kind, game),
      "morph-title": `${upper(start)} to ${upper(target)}`,
      "move-number": game.ladder.length,
      "hint-cost": `−${game.rules.hintCost}`,
      "total-name": TOTAL_NAMES[this.#kind],
      par: game.par ?? "?",
      moves: game.moves,
      score: game.score,
      total: game.total,
    });
    byId("board").style.setProperty("--length", String(start.length));
    byId("board").style.setProperty("--rows", String(Math.max(game.ladder.length + 2, (game.par ?? 0) + 1)));
    byId("morph").classList.toggle("long", start.length > 5);
    byId("ladder").replaceChildren(...rungs(game.ladder, target));
    byId("goal").replaceChildren(...(game.status === "won" ? [] : [targetRung(target)]));
    byId("solution").replaceChildren(...rungs((game.over && game.solution()) || [], target));
    if (game.over) setTexts({ verdict: verdict(game), summary: summary(game) });
    else this.#entry.reset(game.current ?? "");
    byId("board").scrollTop = byId("board").scrollHeight;
    byId(game.over ? "outcome" : "move").focus({ preventScroll: true });
  }
}

function heading(kind: Kind, game: Morph): string {
  if (game.date) {
    const format = { weekday: "long", day: "numeric", month: "long", timeZone: "UTC" } as const;
    return new Date(game.date).toLocaleDateString("en-GB", format);
  }
  const difficulty = game.words.difficulty(game.start ?? "", game.target ?? "");
  return `${kind === "link" ? "Shared" : "Free play"} · ${difficulty}`;
}

function verdict({ status, moves, par, hints }: Morph): string {
  if (status !== "won") return status === "lost" ? "Out of moves" : "Here’s one way";
  const extra = moves - (par ?? moves);
  if (extra === 0) return hints === 0 ? "Perfect!" : "On par!";
  return extra <= 2 ? "So close to par!" : "You made it!";
}

function summary({ status, moves, par, hints, score, isReplay }: Morph): string {
  if (status !== "won") return `It can be done in ${counted(par ?? 0, "move")}.`;
  const points = isReplay ? "A replay scores nothing." : `You score ${counted(score, "point")}.`;
  return `${counted(moves, "move")} for par ${par}${hints ? `, with ${counted(hints, "hint")}` : ""}. ${points}`;
}
