import assert from "node:assert/strict";
import { test } from "node:test";
import { assertFits, assertInSight, clipboard, computersWord, enter, go, hide, PHONE, press, ready, reload, shows, visit, words } from "./browser.js";

test("a riddle keeps its misses and hint, scores as the how-to says, and is recorded", visit("#riddle", { now: "2026-12-01T12:00Z" }, async (page, server) => {
  await shows(page, "#riddle-clue", "spy, or one who acts for another");
  await shows(page, "#message", "across a space or punctuation");
  await shows(page, "#stake", "5 letters · 10 points at stake · 5 chances left");
  for (const [guess, message] of [["", "Your guess is empty"], ["gent", "GENT has 4 letters, and the hidden word has 5"], ["gentl", "GENTL isn’t the word"], ["gentl", "tried GENTL already"]]) {
    await page.fill("#guess", guess);
    await press(page, "#guess");
    await shows(page, "#message", message);
  }
  await page.keyboard.press("Backspace");
  await shows(page, "#message:not(.refusal)", "across a space");
  await press(page, "#hint");
  await page.clock.fastForward("24:00:00");
  await reload(page);
  await press(page, "#old-day");
  await shows(page, "#stake", "5 points at stake · 4 chances left");
  await shows(page, "#message", "It begins with A");
  await shows(page, "#misses", "gentl");
  await page.fill("#guess", "");
  await enter(page, "Agent");
  await shows(page, "#outcome", "You score 5 points");
  await shows(page, "#streak", "1");
  await press(page, "#copy-result");
  await shows(page, "#message", "Copied");
  assert.equal((await clipboard(page)).split("\n").at(-1), `${server.url}#riddle=2026-12-01`);
  await press(page, "#blanks button");
  await shows(page, "#message", `AGENT: ${words.clue("agent")}`);
}));

test("two play a match to its winner on a phone, across a reload", visit("#friend", PHONE, async (page) => {
  await shows(page, "#round", "Round 1 of 3");
  await press(page, "#new-match");
  await page.locator("dialog [value='1']").press("Space");
  await press(page, "#yes");
  await hide(page, "The elf was small", "eel");
  assert.doesNotMatch(await page.content(), /\beel\b/i);
  await enter(page, "elf");
  await reload(page);
  await shows(page, "#stake", "8 points at stake · 4 chances left");
  await enter(page, "EEL");
  await shows(page, "#player-2 strong", "9");
  assert.equal(await page.textContent("#shown-phrase mark"), "e el");
  await press(page, "#next-turn");
  const phrase = `😀<img src=x onerror=alert(1)>${"W".repeat(50)}`;
  await hide(page, phrase, "<img");
  await enter(page, "bold");
  await reload(page);
  await shows(page, "#outcome", "BOLD isn’t in the phrase. The word was “<IMG”.");
  await shows(page, "#outcome", "Player 2 wins, 9–0!");
  assert.deepEqual([await page.textContent("#shown-phrase"), await page.textContent("#shown-phrase mark")], [phrase, "<img"]);
  assert.equal(await page.locator("#next-turn").count(), 0);
  await assertFits(page);
}));

test("the computer hides a word, and then guesses a long one", visit("#computer", async (page) => {
  const [phrase, answer] = [await page.textContent("#shown-phrase"), await computersWord(page)];
  await enter(page, answer);
  await shows(page, "#outcome", `You found ${answer.toUpperCase()}`);
  await press(page, "#next-turn");
  await hide(page, "Partially misconstrue fulminations", "misconstru");
  await shows(page, "#message.refusal", "The computer doesn’t know the word MISCONSTRU");
  await hide(page, "Partially misconstrue fulminations", "rueful");
  await shows(page, "#shown-phrase", "Partially");
  await reload(page);
  await shows(page, "#outcome", "Computer found RUEFUL");
  await press(page, "#new-match", "#yes");
  await shows(page, "#player-1 strong", /^0$/);
  assert.notEqual(await page.textContent("#shown-phrase"), phrase);
}));

test("a phrase that is being typed outlives a reload, Back and another game", visit("#friend", async (page) => {
  await hide(page, "The elf was small", "eel");
  await enter(page, "eel");
  await press(page, "#next-turn");
  await page.keyboard.type("A gentle br");
  const leavings = [
    () => reload(page),
    () => page.goto("about:blank").then(() => page.goBack()),
    () => go(page, "#daily").then(() => page.goBack()),
    () => go(page, "#daily").then(() => reload(page)).then(() => press(page, "#to-hidden")),
  ];
  for (const leave of leavings) {
    await leave();
    await shows(page, "#hide-form", "Player 2, hide a word");
    assert.deepEqual([await page.inputValue("#phrase"), await page.textContent("#player-2 strong")], ["A gentle br", "11"]);
  }
}));

test("a refusal names the field and the cause, and takes the player to the field", visit("#friend", PHONE, async (page) => {
  const cases = [
    ["", "eel", "phrase", "The phrase is empty"],
    ["The elf", "", "secret", "The word is empty"],
    ["e".repeat(81), "e", "phrase", "The phrase has 81 characters, and the most is 80"],
    ["The elf", "e".repeat(11), "secret", "The word has 11 letters"],
    ["The elf", "e el", "secret", "The word must be one word"],
    ["Stop, Alice!", "pal", "secret", "The word is broken by punctuation"],
    ["Un café noir", "cafe", "secret", "The word has other accents"],
    ["The elf", "owl", "secret", "The word isn’t in the phrase"],
  ];
  for (const [phrase, word, field, refusal] of cases) {
    await hide(page, phrase, word);
    await shows(page, "#message.refusal", refusal);
    assert.equal(await page.textContent("#counter"), `${phrase.length} / 80`);
    await assertInSight(page, "#message", `#${field}:focus[aria-invalid=true]`);
  }
}));

test("a slip of typing costs nothing, and a lost turn says what was guessed", visit("#friend", async (page) => {
  await hide(page, "Un café noir. Stop, Alice!", "café");
  await enter(page, "cafe");
  await shows(page, "#message.refusal", "Your guess, CAFE, is spelt CAFÉ in the phrase");
  await page.fill("#guess", "noir.");
  await press(page, "#guess");
  await shows(page, "#message.refusal", "Your guess has punctuation");
  await shows(page, "#stake", "10 points at stake · 5 chances left");
  await page.fill("#guess", "pal");
  await press(page, "#guess");
  await shows(page, "#outcome", "PAL isn’t in the phrase: punctuation breaks it");
}));

test("runs of spaces are shown, and an emoji takes one tile", visit("#friend", async (page) => {
  await hide(page, "We    a👩‍👩‍👧 b👍🏽", "a👩‍👩‍👧b👍🏽");
  await press(page, "#give-up", "#yes");
  assert.match(await page.innerText("#shown-phrase"), /^We {4}a/);
  assert.deepEqual(await page.locator("#blanks .tile").allTextContents(), ["A", "👩‍👩‍👧", "B", "👍🏽"]);
}));

test("the secret is kept from screen readers, under a plain warning to look away", visit("#friend", PHONE, async (page) => {
  await page.fill("#phrase", "A gentle breeze");
  await page.fill("#secret", "agent");
  const { nodes } = await (await page.context().newCDPSession(page)).send("Accessibility.getFullAXTree");
  assert.deepEqual(["A gentle breeze", "agent"].map((text) => JSON.stringify(nodes).includes(text)), [true, false]);
  await shows(page, "#look-away", "Player 2, look away!");
  await assertInSight(page, "#look-away", "#secret");
  assert.ok((await page.locator("#look-away").boundingBox()).y < (await page.locator("#phrase").boundingBox()).y);
}));

test("the words of a phrase include long ones, and a tap chooses one and puts them away", visit("#friend", async (page) => {
  await page.fill("#phrase", "He dropped a red rag onto the car pet her mom enters");
  await press(page, "#ideas");
  await shows(page, "#idea-list", "dragon");
  await press(page, "#no");
  await page.fill("#phrase", "Add the break fast");
  await press(page, "#ideas");
  await page.locator("#idea-list").getByText("breakfast", { exact: true }).click();
  assert.doesNotMatch(await page.content(), /breakfast/);
  await page.keyboard.press("Enter");
  await shows(page, "#stake", "9 letters");
}));

test("runs of words are offered for a word to hide, and a tap adds one to the phrase", visit("#friend", async (page) => {
  await press(page, "#runs");
  await shows(page, "#run-list", "The word to hide is empty");
  await press(page, "#no");
  await page.fill("#phrase", "What a");
  await page.focus("#secret");
  await page.keyboard.type("badger");
  await press(page, "#runs");
  await page.locator("#run-list").getByText("bad gerbil", { exact: true }).click();
  assert.equal(await page.inputValue("#phrase"), "What a bad gerbil");
}));

test("no field is corrected or completed", visit("", async (page) => {
  const attributes = ["autocomplete", "autocorrect", "autocapitalize", "spellcheck", "writingsuggestions"];
  const settings = [];
  for (const address of ["#free", "#riddle", "#computer", "#friend"]) {
    await go(page, address);
    await ready(page);
    settings.push(...(await page.locator("input").evaluateAll((inputs, names) => inputs.map((input) => names.map((name) => input.getAttribute(name))), attributes)));
  }
  assert.deepEqual(settings, Array(5).fill(["off", "off", "off", "false", "false"]));
}));

test("the secret's field is no password's, holds only dots, and is edited like any other", visit("#friend", async (page) => {
  await page.fill("#phrase", "A gentle breeze");
  await page.focus("#secret");
  for (const key of ["a", "x", "n", "t", "s", "Backspace", "ArrowLeft", "ArrowLeft", "Backspace"]) await page.keyboard.press(key);
  // As a phone's keyboard types.
  const session = await page.context().newCDPSession(page);
  for (const text of ["g", "ge"]) await session.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  await session.send("Input.insertText", { text: "ge" });
  await reload(page);
  assert.deepEqual([await page.inputValue("#secret"), await page.locator("[type=password], input[name]").count()], ["•••••", 0]);
  await press(page, "#secret");
  await enter(page, "agent");
  await shows(page, "#outcome", "found AGENT");
}));

for (const address of ["#friend", "#computer"]) {
  test(`an untouched match at ${address} offers its rounds, and has nothing to warn of`, visit(address, async (page) => {
    const shown = () => page.locator("#phrase, #shown-phrase").evaluate((phrase) => phrase.value ?? phrase.textContent);
    await page.keyboard.type("The elf");
    const before = await shown();
    await page.selectOption("#rounds", "5");
    await reload(page);
    assert.deepEqual([await page.textContent("#round"), await shown()], ["Round 1 of 5", before]);
    await press(page, "#new-match");
    assert.equal(await page.locator("dialog .banner").count(), 0);
  }));
}

test("New match shows the score as it is now", visit("#computer", async (page) => {
  await press(page, "#give-up", "#yes", "#next-turn");
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
  await hide(page, "The elf was small", "eel");
  await shows(page, "#message", "thinking");
  await press(page, "#new-match");
  await shows(page, "dialog .banner", "at 0–0");
  await page.clock.runFor(6000);
  await shows(page, "dialog .banner", /at [1-9]\d?–0/);
}));

test("ß is shown apart from SS, and pasted text loses its invisible marks", visit("#friend", async (page) => {
  await hide(page, "Die Stra\u00ADße ist\u200B lang", "stra\u200Bße");
  await enter(page, "strasse");
  await shows(page, "#outcome", "STRASSE isn’t in the phrase. The word was STRAßE.");
  assert.equal((await page.innerText("#blanks")).replace(/\s/g, ""), "STRAßE");
}));

test("the computer asks for no accent that it would then refuse", visit("#computer", async (page) => {
  await press(page, "#give-up", "#yes", "#next-turn");
  for (const word of ["cafe", "café"]) {
    await hide(page, "A café in town", word);
    await shows(page, "#message.refusal", "no accents. Write CAFE, both here and in the phrase.");
  }
  await hide(page, "A cafe in town", "cafe");
  await shows(page, "#shown-phrase", "A cafe");
}));

test("the computer hides a well-known word", visit("#computer", { prepare: (context) => context.route("**/phrases.txt", (route) => route.fulfill({ body: "Oh, the eel had insight" })) }, async (page) => {
  for (let match = 0; match < 8; match++) {
    const word = await computersWord(page);
    assert.ok(["child", "common"].includes(words.notes(word).familiarity), word);
    await press(page, "#new-match", "#yes");
  }
}));
