/** Makes sheets, and keeps the words and the last puzzles for the next. */

import { fetched, Job } from "./module.js";

/** What decides the puzzles. */
export interface Plan {
  list: string[];
  vocabulary: string;
  par: [least: number, most: number];
  seed: number;
}

export type Look = { title: string } & Record<"clues" | "instructions" | "bank" | "lower" | "key", boolean>;

export interface Sheet {
  /** Null if no word was fit for a sheet. */
  html: string | null;
  remarks: string[];
}

interface Words {
  job: Job;
  hasClues: boolean;
  /** The one whose lesson the job has. */
  plan?: string;
}

export class Maker {
  /** Only what has arrived is remembered, so that a retry never waits on a request that hangs. */
  #words?: Words;

  /** Lets the page run between one word and the next. */
  async make(plan: Plan, look: Look, signal: AbortSignal): Promise<Sheet> {
    const words = await this.#load();
    signal.throwIfAborted();
    if (words.plan !== JSON.stringify(plan)) words.job.call("begin", plan);
    words.plan = JSON.stringify(plan);
    for (;;) {
      const sheet = words.job.call("step", look) as Sheet | null;
      if (sheet && !words.hasClues) sheet.remarks.push("The clues could not be loaded, so this sheet does without them.");
      if (sheet) return sheet;
      await new Promise((done) => setTimeout(done));
      signal.throwIfAborted();
    }
  }

  /** The clues may not have been kept for offline use yet, so it may have to do without. */
  async #load(): Promise<Words> {
    if (this.#words?.hasClues) return this.#words;
    try {
      return (this.#words = { job: await Job.of(await fetched("english-2-all-clues.lxt")), hasClues: true });
    } catch {
      return (this.#words ??= { job: await Job.of(await fetched("english-2-all.lxt")), hasClues: false });
    }
  }
}
