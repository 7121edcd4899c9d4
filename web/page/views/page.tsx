/** The frame of the page, around whichever screen the state has. */

import { cloneElement } from "preact";
import type { App } from "../app.js";
import { HIDDEN_WORD } from "../route.js";
import type { Screen } from "../screens.js";
import { site } from "../site/site.js";
import { Archive } from "./archive.js";
import { useAttention } from "./attention.js";
import { Header } from "./header.js";
import { HiddenCard } from "./hidden.js";
import { HowTo } from "./how-to.js";
import { Match } from "./match.js";
import { MorphRound } from "./morph.js";
import { Record } from "./record.js";
import { RiddleRound } from "./riddle.js";

export function Page({ app }: { app: App }) {
  const { route, screen, phase, isSettling } = app.state;
  const isLoading = phase.is === "loading";
  // As a copy, so that it is drawn again with the game behind it.
  const dialog = app.state.dialog ? cloneElement(app.state.dialog) : (screen && !app.store.text("welcomed") && <HowTo app={app} />);
  useAttention(app.state, Boolean(dialog));
  return (
    <div class={isSettling ? "frame settling" : "frame"}>
      <Header app={app} />
      <main aria-busy={isLoading}>
        <Notices app={app} />
        {screen && (
          <div class="screen" key={screen.stage} inert={isLoading}>
            <Content app={app} screen={screen} />
          </div>
        )}
        {!screen && HIDDEN_WORD.includes(route.to) ? <HiddenCard route={route}><Waiting app={app} /></HiddenCard> : <Waiting app={app} />}
      </main>
      {!site.words && <footer><a id="to-sheet" href="sheet.html">Teachers: make a worksheet</a></footer>}
      {dialog}
    </div>
  );
}

function Content({ app, screen }: { app: App; screen: Screen }) {
  if (screen.kind === "morph") return <MorphRound app={app} play={screen} />;
  if (screen.kind === "riddle") return <RiddleRound app={app} play={screen} />;
  if (screen.kind === "match") return <Match app={app} play={screen} />;
  return screen.route.to === "record" ? <Record app={app} book={screen} /> : <Archive app={app} book={screen} />;
}

function Notices({ app }: { app: App }) {
  const { store, state } = app;
  const dismiss = () => {
    store.hasSetAside = false;
    app.set({ notice: "" });
  };
  const notice = `${state.notice} ${store.hasSetAside ? "A saved game could not be read, so it was set aside." : ""}`.trim();
  return (
    <div id="notices" role="alert">
      {store.isFailing && <p>This browser’s storage is blocked or full, so a reload will lose your games.</p>}
      {notice && <p>{notice} <button onClick={dismiss}>OK</button></p>}
      {state.hasNewRelease && <p>A new version is ready. <button onClick={() => location.reload()}>Reload</button></p>}
    </div>
  );
}

/** Loading and failure: in place of a screen, or floating over one, where no scrolling can hide them. */
function Waiting({ app }: { app: App }) {
  const { phase, screen } = app.state;
  return (
    <div role="status">
      {phase.is !== "ready" && (
        <div id="waiting" class={`${screen ? "toast" : "waiting"} ${phase.is}`}>
          <p>{phase.what}</p>
          <button id="retry" class="primary retry" onClick={phase.retry}>Try again</button>
          {screen && <button id="cancel" onClick={() => app.cancel()}>Cancel</button>}
        </div>
      )}
    </div>
  );
}
