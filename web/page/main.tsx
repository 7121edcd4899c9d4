/** Starts the page, and tells it what happens outside it. */

import { render } from "preact";
import { App } from "./app.js";
import { keepOffline } from "./offline.js";
import { applyLook } from "./site/look.js";
import { site } from "./site/site.js";
import { migrate } from "./storage/days.js";
import { ignoreSecondTaps } from "./taps.js";
import { rememberPlace } from "./views/attention.js";
import { Page } from "./views/page.js";

const CLOCK_MILLISECONDS = 10_000;

applyLook(site);
const root = document.createElement("div");
const app = new App((app) => render(<Page app={app} />, root));
root.id = "page";
document.getElementById("boot")?.replaceWith(root);

addEventListener("hashchange", () => app.follow());
addEventListener("click", ({ target }) => {
  const link = (target as Element).closest("a");
  if (link?.href === location.href) app.followAgain();
  else if (link) rememberPlace(link);
});
addEventListener("storage", () => app.catchUp());
// A page in the back/forward cache, or in the background, hears of no change.
addEventListener("pageshow", () => app.catchUp(true));
document.addEventListener("visibilitychange", () => app.catchUp(true));
setInterval(() => app.catchUp(document.hidden), CLOCK_MILLISECONDS);
// A held Enter would press whatever takes the focus next.
addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault(), true);

ignoreSecondTaps();
migrate(app.store);
app.follow();
keepOffline(() => app.set({ hasNewRelease: true }));
