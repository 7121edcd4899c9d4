/** Asks what kind of puzzle to deal, and whether it may replace one that is half played. */

import { useState } from "preact/hooks";
import type { App } from "../app.js";
import { KINDS, ruleOf } from "../kinds.js";
import { DIFFICULTIES, draw, keepOrder, lastOrder, LENGTHS, type Order, widened } from "../play/dealer.js";
import { isHalfPlayed, type MorphPlay } from "../play/morph.js";
import { beginFree, FREE, linkOf, peek } from "../play/rounds.js";
import { titleOf } from "../text.js";
import { Answers, closeDialog, Dialog } from "./dialog.js";
import { Choice } from "./parts.js";
import { linkTo, ShareButton } from "./share.js";

interface Props {
  app: App;
  play: MorphPlay;
}

export function NewPuzzleButton({ app, play, children }: Props & { children: string }) {
  return <button id="new-puzzle" onClick={() => app.set({ dialog: <NewPuzzle app={app} play={play} /> })}>{children}</button>;
}

function NewPuzzle({ app, play }: Props) {
  const [order, setOrder] = useState(lastOrder(app.store));
  const free = peek(app.store, FREE, play.game.words);
  return (
    <Dialog title="New puzzle" close={() => closeDialog(app)}>
      {isHalfPlayed(free) && (
        <p id="warning" class="banner">
          This will replace your half-played {titleOf(free)}.
          {play.route.to !== "free" && <button id="back-to-free" onClick={() => app.go({ to: "free" })}>Go back to it</button>}
        </p>
      )}
      <Choice legend="Letters" name="letters" values={LENGTHS} chosen={order.length} choose={(length) => setOrder({ ...order, length })} />
      <Choice legend="Difficulty" name="difficulty" values={DIFFICULTIES} chosen={order.difficulty} choose={(difficulty) => setOrder({ ...order, difficulty })} />
      <Moves order={order} setOrder={setOrder} />
      <Answers app={app} no="Cancel" yes="Deal" action={() => deal({ app, play }, order)} />
      {!play.game.over && <ShareButton app={app} play={play} id="copy-link" text={linkTo(linkOf(play.game))}>this puzzle’s link</ShareButton>}
    </Dialog>
  );
}

function Moves({ order, setOrder }: { order: Order; setOrder(order: Order): void }) {
  const dealt = widened(order);
  const needed = KINDS.filter((kind) => widened({ ...order, [kind]: false })[kind]);
  return (
    <fieldset aria-describedby="moves-note">
      <legend>Other moves</legend>
      {KINDS.map((kind) => (
        <label key={kind}>
          <input type="checkbox" name={kind} checked={dealt[kind]} disabled={needed.includes(kind)} onChange={() => setOrder({ ...order, [kind]: !dealt[kind] })} />
          {kind === "resize" ? "Add or drop" : "Rearrange"}
        </label>
      ))}
      <p id="moves-note" class="quiet">{ruleOf(dealt)}.{needed.length > 0 && " Long words have too few puzzles otherwise."}</p>
    </fieldset>
  );
}

function deal({ app, play }: Props, chosen: Order): void {
  keepOrder(app.store, chosen);
  const order = widened(chosen);
  const shuffle = async (signal: AbortSignal) => {
    const [words] = await Promise.all([app.library.wordsFor(order.length, order), app.library.wholeEngine()]);
    return { words, puzzle: await draw(words, order, [play.game, peek(app.store, FREE, words)], signal) };
  };
  app.wait("Shuffling…", shuffle, ({ words, puzzle }) => {
    beginFree(app.store, words, puzzle);
    app.go({ to: "free" });
  });
}
