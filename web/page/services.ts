import { Library } from "./library.js";
import { Records } from "./storage/records.js";
import { Store } from "./storage/store.js";

/** What outlives a screen. */
export class Services {
  readonly library = new Library();
  readonly store = new Store();
  readonly records = new Records(this.store);
}
