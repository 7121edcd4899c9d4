import { upper, type Words } from "lexicade";
import { byId, make, reasonOf, say } from "./dom.js";

/** Lets a hider choose among the everyday words that run across the gaps of their phrase. */
export function offerIdeas(words: Words): void {
  const [ideas, phrase] = [byId<HTMLDetailsElement>("ideas"), byId<HTMLInputElement>("phrase")];
  const draw = () => say("idea-list", ...(ideas.open ? choices(words, phrase.value) : []));
  ideas.addEventListener("toggle", draw);
  phrase.addEventListener("input", draw);
  byId("hide-form").addEventListener("reset", () => {
    ideas.open = false;
    draw();
  });
}

function choices(words: Words, phrase: string): (Node | string)[] {
  try {
    const good = words.find(phrase).filter(({ word, tier, spans }) => spans && tier === "everyday" && word.length > 2);
    return good.length > 0 ? [...new Set(good.map(({ word }) => word))].map(chip) : ["No short word crosses a space yet."];
  } catch (error) {
    return [reasonOf(error)];
  }
}

function chip(word: string): HTMLElement {
  const button = make("button", "", upper(word));
  button.type = "button";
  button.addEventListener("click", () => {
    byId<HTMLInputElement>("secret").value = word;
    byId("secret").focus();
  });
  return button;
}
