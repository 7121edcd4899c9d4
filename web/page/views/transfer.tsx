/** Moves the player's record, as one file for both games. */

import { LexicadeError } from "lexicade";
import { useState } from "preact/hooks";
import type { App } from "../app.js";
import { SERIES, StoredDaily } from "../storage/days.js";
import type { Store } from "../storage/store.js";
import { counted, GAMES } from "../text.js";
import { Message } from "./parts.js";

/** Far more than any record takes, so that a film that is chosen by mistake isn't read. */
const MOST_BYTES = 65_536;

interface Report {
  message: string;
  isRefused: boolean;
}

export function Transfer({ app }: { app: App }) {
  const [report, setReport] = useState<Report>({ message: "", isRefused: false });
  const take = async (input: HTMLInputElement) => {
    const reports = await Promise.all([...(input.files ?? [])].map((file) => importFile(app.store, file)));
    input.value = "";
    setReport({ message: reports.map(({ message }) => message).join(" "), isRefused: reports.some(({ isRefused }) => isRefused) });
    app.set();
  };
  return (
    <section>
      <h2>Keep your streak</h2>
      <p class="quiet">
        Your record is only in this browser, and Safari forgets it after a week without a visit. Export it to keep a copy or to move it. Importing adds
        days, and removes none.
      </p>
      <Message play={report} />
      <div class="actions">
        <ExportButton store={app.store} />
        <label class="button">Import…<input id="import" type="file" multiple onChange={({ currentTarget }) => take(currentTarget)} /></label>
      </div>
      <p class="quiet">Then add this page to your home screen, where it plays offline. It may start empty there, so import the file.</p>
    </section>
  );
}

/** On an iPhone, an installed page has storage of its own, so whoever has a record is offered its file first. */
export function InstallAdvice({ store }: { store: Store }) {
  if (SERIES.every((series) => new StoredDaily(store, series).daily.totals().played === 0)) return <p class="quiet">Add this page to your home screen, and it plays offline.</p>;
  return (
    <>
      <ExportButton store={store} id="export-first" />
      <p class="quiet">Then add this page to your home screen, where it plays offline. If your streak is missing there, import the file under Record.</p>
    </>
  );
}

function ExportButton({ store, id = "export" }: { store: Store; id?: string }) {
  const download = () => {
    const bytes = SERIES.flatMap((series) => [...new StoredDaily(store, series).daily.exportRecord()]);
    const link = { href: `data:application/octet-stream;base64,${btoa(String.fromCharCode(...bytes))}`, download: "lexicade.lxr" };
    Object.assign(document.createElement("a"), link).click();
  };
  return <button id={id} onClick={download}>Export your record</button>;
}

async function importFile(store: Store, file: File): Promise<Report> {
  const refusal = (reason: string) => ({ message: `${file.name} ${reason}.`, isRefused: true });
  try {
    const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
    const taken = SERIES.map((series) => new StoredDaily(store, series)).filter((stored) => stored.import(bytes));
    if (taken.length === 0) return refusal("was not imported. It is a record of other puzzles");
    if (taken.some(({ name }) => store.isUnsaved(name))) return refusal("could not be stored, so its days will be gone after a reload. Keep the file");
    store.askToPersist();
    const counts = taken.map(({ daily, series }) => `${GAMES[series]} now has ${counted(daily.totals().played, "day")}.`);
    return { message: `Imported. ${counts.join(" ")}`, isRefused: false };
  } catch (error) {
    const reason = error instanceof LexicadeError && error.cause !== "bad_save" ? error.message : "It is not a Lexicade record, or it is damaged";
    return refusal(`was not imported. ${reason}`);
  }
}
