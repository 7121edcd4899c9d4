import type { App } from "../app.js";
import { HIDDEN_WORD } from "../route.js";
import { site } from "../site/site.js";
import { HowTo } from "./how-to.js";
import { Tab } from "./parts.js";

export function Header({ app }: { app: App }) {
  const { to } = app.state.screen?.route ?? app.state.route;
  return (
    <header>
      <h1><img src="icon.svg" alt="" width="30" height="30" /><span dir="auto">{site.name}</span></h1>
      <nav class="tabs" aria-label="Games">
        <Tab id="to-daily" href="#daily" isCurrent={to === "daily" || to === "earlier"}>Today</Tab>
        <Tab id="to-free" href="#free" isCurrent={to === "free"}>Free play</Tab>
        <Tab id="to-hidden" href={app.hiddenWordAddress} isCurrent={HIDDEN_WORD.includes(to)}>Hidden Word</Tab>
      </nav>
      <div class="tools">
        <a id="to-record" href="#record" aria-label="Record and archive" aria-current={(to === "record" || to === "archive") && "page"}>
          <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M6 18v-5m6 5V6m6 12v-8" /></svg>
        </a>
        <button id="help" aria-label="How to play" onClick={() => app.set({ dialog: <HowTo app={app} /> })}>?</button>
      </div>
    </header>
  );
}
