import { Computer, HiddenWord, type Player, upper } from "lexicade";
import { byId, counted, make, onClick, onConfirm, onSubmit, reasonOf, refuse, say, setTexts, showPhase } from "./dom.js";
import { offerIdeas } from "./ideas.js";
import type { Store } from "./store.js";
import type { Tables } from "./tables.js";
import { tile } from "./tiles.js";

export type Opponent = "computer" | "friend";
type Phase = "hiding" | "guessing" | "watching" | "ended";

const MESSAGE = "hidden-message";
/** The computer is player 1, so that a visitor begins by guessing. */
const COMPUTER: Player = 1;
const NAMES = { computer: ["Computer", "You"], friend: ["Player 1", "Player 2"] };
const FOCUS = { hiding: "phrase", guessing: "guess", watching: null, ended: "next-turn" };
const THINKING_MILLISECONDS = 1100;

/** A match of Hidden Word, for two at one screen or against the computer. */
export class HiddenView {
  #opponent: Opponent = "friend";
  #game = new HiddenWord();
  #thinking: number | undefined;

  constructor(
    private readonly tables: Tables,
    private readonly store: Store,
  ) {
    onSubmit("hide-form", () => this.#hide());
    onSubmit("guess-form", () => this.#attempt(() => this.#game.guess(byId<HTMLInputElement>("guess").value)));
    onConfirm("pass", () => this.#attempt(() => this.#game.giveUp()));
    onClick("next-turn", () => this.#nextTurn());
    onConfirm("new-match", () => this.#newMatch());
    offerIdeas(tables.short);
  }

  show(opponent: Opponent): void {
    this.#opponent = opponent;
    this.#game = this.store.load(`hidden.${opponent}`, HiddenWord.fromBytes) ?? new HiddenWord();
    if (this.#game.status === "not_started") this.#nextTurn();
    else this.#draw();
  }

  /** Stops the computer, which carries on when the match is next shown. */
  leave(): void {
    clearTimeout(this.#thinking);
    this.#game = new HiddenWord();
  }

  #isComputer(player: Player): boolean {
    return this.#opponent === "computer" && player === COMPUTER;
  }

  #name(player: Player): string {
    return NAMES[this.#opponent][player - 1] ?? "";
  }

  /** Does something to the match, and shows what came of it unless the player has moved on. */
  async #attempt(action: (game: HiddenWord) => unknown): Promise<void> {
    const game = this.#game;
    try {
      await action(game);
    } catch (error) {
      if (game !== this.#game) return;
      refuse(MESSAGE, reasonOf(error));
      if (this.#phase === "watching") this.#think();
      return;
    }
    if (game !== this.#game) return;
    this.store.save(`hidden.${this.#opponent}`, game);
    this.#draw();
  }

  #computer(): Computer {
    const resume = (text: string) => {
      const [seed = "", dealt] = text.split(" ");
      return new Computer(this.tables.short, { seed: BigInt(seed), dealt: Number(dealt) });
    };
    return this.store.read("computer", resume) ?? new Computer(this.tables.short);
  }

  #newMatch(): void {
    this.leave();
    this.store.save(`hidden.${this.#opponent}`, this.#game);
    this.#nextTurn();
  }

  #nextTurn(): void {
    if (!this.#isComputer(this.#game.hider)) return this.#draw("hiding");
    this.#attempt((game) => {
      const computer = this.#computer();
      computer.hide(game);
      this.store.write("computer", `${computer.seed} ${computer.dealt}`);
    });
  }

  #hide(): void {
    const [phrase, word] = [byId<HTMLInputElement>("phrase").value, byId<HTMLInputElement>("secret").value];
    this.#attempt(async (game) => {
      if (this.#opponent === "friend") game.hide(phrase, word);
      else game.hideFromComputer(phrase, word, await this.tables.ofWord(word));
    });
  }

  #think(): void {
    const guess = async (game: HiddenWord) => {
      const computer = this.#computer();
      computer.words = await this.tables.of(game.length ?? 0);
      computer.guess(game);
    };
    clearTimeout(this.#thinking);
    this.#thinking = setTimeout(() => this.#attempt(guess), THINKING_MILLISECONDS);
  }

  get #phase(): Phase {
    if (this.#game.over) return "ended";
    return this.#isComputer(this.#game.guesser) ? "watching" : "guessing";
  }

  #draw(phase = this.#phase): void {
    showPhase(byId("hidden"), phase);
    for (const id of ["hide-form", "guess-form"]) byId<HTMLFormElement>(id).reset();
    byId("secret").classList.toggle("masked", this.#opponent === "friend");
    this.#drawScores(phase);
    if (phase === "hiding") this.#drawHiding();
    else this.#drawTurn(phase);
    if (FOCUS[phase]) byId(FOCUS[phase]).focus({ preventScroll: true });
    if (phase === "watching") this.#think();
  }

  #drawScores(phase: Phase): void {
    const { scores, hider, leader, turns, rules } = this.#game;
    for (const player of [1, 2] as const) {
      const role = phase === "ended" ? "" : player === hider ? "hiding" : "guessing";
      const parts = [make("span", "", this.#name(player)), make("small", "", role)];
      byId(`player-${player}`).replaceChildren(...parts, make("strong", "", String(scores[player - 1])));
      byId(`player-${player}`).classList.toggle("active", role === (phase === "hiding" ? "hiding" : "guessing"));
    }
    setTexts({
      standing: turns === 0 ? "No turns yet" : `${leader ? `Ahead: ${this.#name(leader)}` : "Level"}, after ${counted(turns, "turn")}`,
      scoring: `Finding it scores ${rules.points}, and ${rules.spanBonus} more if it crosses a space. Another word of the phrase costs ${rules.missCost} points and one of ${rules.chances} chances. A word that isn’t in the phrase ends the turn.`,
    });
  }

  #drawHiding(): void {
    const [hider, guesser] = [this.#name(this.#game.hider), this.#name(this.#game.guesser)];
    const isAlone = this.#opponent === "computer";
    setTexts({ "hide-title": isAlone ? "Hide a word from the computer" : `${hider}, hide a word` });
    say(MESSAGE, isAlone ? "It sees the phrase and the length, never the word." : `${guesser}, look away!`);
  }

  #drawTurn(phase: Phase): void {
    const game = this.#game;
    const { answer, length, points, chances, misses } = game;
    // Once a turn is over, whoever guessed in it is the next to hide.
    const guesser = this.#name(game.over ? game.hider : game.guesser);
    const stake = `${counted(length ?? 0, "letter")} · ${counted(points, "point")} at stake · ${counted(chances, "chance")} left`;
    setTexts({ "turn-title": `Round ${Math.floor((game.turns - Number(game.over)) / 2) + 1}`, clue: answer ? "" : stake });
    byId("shown-phrase").replaceChildren(...markedPhrase(game));
    const style = game.status === "found" ? "right" : "target";
    const blanks = Array.from({ length: length ?? 0 }, () => tile("?", "faint"));
    byId("blanks").style.setProperty("--length", String(length));
    byId("blanks").replaceChildren(...(answer ? [...upper(answer)].map((letter) => tile(letter, style)) : blanks));
    byId("misses").replaceChildren(...misses.map((word) => make("s", "", upper(word))));
    say(MESSAGE, commentary(game, guesser, phase));
  }
}

function markedPhrase({ phrase, answerPlace }: HiddenWord): (Node | string)[] {
  if (!phrase || !answerPlace) return [phrase ?? ""];
  const [start, end] = answerPlace;
  return [phrase.slice(0, start), make("mark", "", phrase.slice(start, end)), phrase.slice(end)];
}

function commentary({ status, answer, points, misses }: HiddenWord, guesser: string, phase: Phase): string {
  if (!answer) {
    const miss = misses.at(-1);
    const opening = miss ? `${upper(miss)} is there, but it isn’t the word. ` : "";
    if (phase === "watching") return `${opening}The computer is thinking…`;
    return `${opening}${guesser === "You" ? "Careful" : `${guesser}, careful`}: a word that isn’t in the phrase ends the turn.`;
  }
  if (status === "found") return `${guesser} found ${upper(answer)}, for ${counted(points, "point")}!`;
  const endings: Record<string, string> = { out_of_chances: "No chances left", not_in_phrase: "That isn’t in the phrase" };
  return `${endings[status] ?? `${guesser} gave up`}. The word was ${upper(answer)}.`;
}
