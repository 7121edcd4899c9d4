/** The page's one state, and the only ways in which it changes. */

import { today } from "lexicade";
import type { VNode } from "preact";
import { NotLoaded, Trouble } from "./files.js";
import { Refusal } from "./play/play.js";
import { addressOf, HIDDEN_WORD, isOffered, namesToday, type Route, routeOf } from "./route.js";
import { openScreen, type Screen } from "./screens.js";
import { Services } from "./services.js";
import { SETTLING_MILLISECONDS } from "./taps.js";

const READY = { is: "ready" } as const;

export interface State {
  route: Route;
  /** Null until the route's screen has loaded. The one before it is gone by then. */
  screen: Screen | null;
  phase: typeof READY | { is: "loading" | "failed"; what: string; retry(): void };
  dialog: VNode | null;
  notice: string;
  today: string;
  hasNewRelease: boolean;
  /** Controls have just given way to others, and take no taps yet. */
  isSettling: boolean;
  /** Counts the changes after which the player's attention belongs somewhere new. */
  step: number;
}

export class App extends Services {
  state: Readonly<State> = {
    route: { to: "daily" },
    screen: null,
    phase: READY,
    dialog: null,
    notice: "",
    today: today(),
    hasNewRelease: false,
    isSettling: false,
    step: 0,
  };
  #work = new AbortController();
  #stage = "";
  #settling: number | undefined;

  constructor(private readonly render: (app: App) => void) {
    super();
  }

  /** The address of the kind of Hidden Word that was played last. */
  get hiddenWordAddress(): string {
    const offered = HIDDEN_WORD.filter(isOffered);
    return `#${offered.find((name) => name === this.store.text("hidden")) ?? offered[0]}`;
  }

  set(changes: Partial<State> = {}): void {
    this.state = { ...this.state, ...changes };
    const stage = `${this.state.screen?.stage} ${Boolean(this.state.dialog)}`;
    if (stage !== this.#stage) this.#settle(stage);
    this.render(this);
  }

  /** Shows what the address names. */
  follow(): void {
    this.#show(routeOf(location.hash));
  }

  /** A link to the address that the page is at, which by now may name a new day. */
  followAgain(): void {
    const { screen, route } = this.state;
    if (namesToday(route) && screen && "day" in screen && screen.day && screen.day.date !== today()) this.#show(route);
  }

  go(route: Route): void {
    const address = addressOf(route);
    if (location.hash !== address) history.pushState(null, "", address);
    this.#show(route);
  }

  /** Typing: changes the screen, unless it is waiting or another tab has played on. */
  edit(change: () => unknown, step = this.state.step): void {
    if (this.state.phase.is === "loading") return;
    if (this.state.screen?.isStale) return this.catchUp();
    change();
    this.set({ step });
  }

  /** A move: like `edit`, and then the focus goes where the player is needed. */
  act(change: () => unknown): void {
    if (this.state.phase.is === "failed") this.cancel();
    this.edit(change, this.state.step + 1);
  }

  /** Waits with the screen switched off, and then acts. Leaving the screen drops the work. */
  async wait<T>(what: string, work: (signal: AbortSignal) => Promise<T>, then: (result: T) => unknown): Promise<void> {
    this.#work.abort();
    const { signal } = (this.#work = new AbortController());
    const retry = () => this.wait(what, work, then);
    this.set({ phase: { is: "loading", what, retry } });
    try {
      const result = await work(signal);
      if (signal.aborted) return;
      this.state = { ...this.state, phase: READY };
      this.act(() => then(result));
    } catch (error) {
      if (signal.aborted) return;
      if (error instanceof Refusal) return this.set({ phase: READY, notice: error.message });
      console.error(error);
      this.set({ phase: { is: "failed", what: (error instanceof Trouble ? error : new NotLoaded("game")).message, retry } });
    }
  }

  cancel(): void {
    this.#work.abort();
    this.set({ phase: READY });
  }

  /** Takes in what another tab or the clock has changed. A new day replaces a result only if the player isn't reading it. */
  catchUp(wasAway = false): void {
    const { screen, route, today: before } = this.state;
    const isSpare = screen && "isUntouched" in screen && (screen.isUntouched || (wasAway && screen.game.over));
    this.set({ today: today() });
    if (namesToday(route) && isSpare && before !== today()) this.#show(route);
    else if (screen?.isStale) this.#show(route, screen.route);
  }

  #show(route: Route, opened = route): void {
    if (HIDDEN_WORD.includes(route.to)) this.store.write("hidden", route.to);
    this.state = { ...this.state, route, screen: null, dialog: null, notice: "", today: today() };
    this.wait(
      "Setting out the tiles…",
      () => openScreen(this, opened),
      (loaded) => (this.state = { ...this.state, ...loaded }),
    ).then(() => this.state.screen?.isStale && this.catchUp());
  }

  #settle(stage: string): void {
    this.#stage = stage;
    this.state = { ...this.state, isSettling: true };
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => this.set({ isSettling: false }), SETTLING_MILLISECONDS);
  }
}
