import { Library } from "./library.js";
import { Store } from "./storage/store.js";

/** What outlives a screen. */
export class Services {
  readonly library = new Library();
  readonly store = new Store();
}
