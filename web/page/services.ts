import { Library } from "./library.js";
import { site } from "./site/site.js";
import { Store } from "./storage/store.js";

/** What outlives a screen. */
export class Services {
  readonly library = new Library();
  /** The sites of one host share its storage, so each goes by its folder. */
  readonly store = new Store(site.isOwn ? `lexicade ${new URL(".", location.href).pathname} ` : "lexicade.");
}
