/** Gives the document a site's name, colours and script. */

import { paletteOf } from "./colours.js";
import type { Site } from "./site.js";

export function applyLook(site: Site): void {
  if (!site.isOwn) return;
  const [{ classList }, dark] = [document.documentElement, matchMedia("(prefers-color-scheme: dark)")];
  document.title = site.name;
  classList.add("own");
  classList.toggle("right-to-left", site.isRightToLeft);
  classList.toggle("other-letters", /[^a-z]/.test(site.words?.alphabet ?? ""));
  paint(site, dark.matches);
  dark.addEventListener("change", () => paint(site, dark.matches));
}

function paint({ accent, background }: Site, isDark: boolean): void {
  const root = document.documentElement;
  const valueOf = (name: string) => getComputedStyle(root).getPropertyValue(`--${name}`).trim();
  root.removeAttribute("style");
  for (const [name, colour] of Object.entries(paletteOf(isDark, valueOf, accent, background))) root.style.setProperty(`--${name}`, colour);
  for (const meta of document.querySelectorAll("meta[name=theme-color]")) meta.setAttribute("content", valueOf("page"));
}
