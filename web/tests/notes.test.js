// Notes on words: which tables have them, and what goes by them when nothing is asked for.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { Console, Morph, Words } from "lexicade";

const words = await Words.english();

function dealt(dialogue, length) {
  dialogue.feed(String(length));
  return [dialogue.morph.start, dialogue.morph.target];
}

test("each small table has the notes of the whole, and no clues if it is asked for without", async () => {
  const all = [...words];
  for (let length = 5; length <= 10; length++) {
    const [part, bare] = [await Words.english({ length }), await Words.english({ length, clues: false })];
    assert.equal(bare.fingerprint, part.fingerprint);
    for (const word of all.filter((word) => word.length === length)) {
      const notes = words.notes(word);
      assert.deepEqual([part.notes(word), bare.notes(word)], [notes, { ...notes, clue: null }]);
    }
  }
  await assert.rejects(Words.english({ clues: false }), { name: "TypeError", message: /length/ });
  await assert.rejects(Words.english({ length: 4, clues: "no" }), { name: "TypeError", message: /clues/ });
});

test("a game takes its clues up in the middle of a round", async () => {
  const game = new Morph(await Words.english({ length: 4, clues: false }), { hints: "familiar" });
  game.begin("cash", "mill");
  game.play("cast");
  assert.throws(() => game.clue(), { cause: "no_clue" });
  assert.equal(game.score, 19);
  game.words = await Words.english({ length: 4 });
  assert.equal(game.clue(), words.clue("mast"));
  const copy = game.copy();
  assert.deepEqual([copy.clues, copy.score, copy.rules.hints], [1, 18, "familiar"]);
});

test("a note that is missing is null", () => {
  const command = process.env.LEXICADE ?? "../target/debug/lexicade";
  const own = Words.fromBytes(execFileSync(command, ["table", "build", "-", "--notes", "none"], { input: "cat\ncot\n", stdio: "pipe" }));
  assert.deepEqual(own.notes("cat"), { isDelicate: false, familiarity: null, isBaseForm: null, clue: null });
  assert.deepEqual(words.notes("CATS"), { isDelicate: false, familiarity: "child", isBaseForm: false, clue: words.clue("cats") });
  assert.deepEqual(["xab", "cat\0", "cat\uD800"].flatMap((word) => [words.notes(word), words.clue(word)]), Array(6).fill(null));
  assert.throws(() => own.puzzle(3, { vocabulary: "children" }), { cause: "no_familiarity" });
});

test("a console deals common base forms, with or without a seed", () => {
  const ends = Array.from({ length: 30 }, () => dealt(new Console(words), 5)).flat();
  for (const end of ends) assert.ok(words.notes(end).isBaseForm && ["child", "common"].includes(words.notes(end).familiarity), end);
  const plain = new Console(words, { seed: 7, vocabulary: "children" });
  plain.setVocabulary(null);
  const seeded = dealt(new Console(words, { seed: 7 }), 4);
  assert.deepEqual(dealt(plain, 4), seeded);
  assert.deepEqual(dealt(new Console(words, { seed: 7, vocabulary: "common" }), 4), seeded);
});

test("unknown names are refused with the known ones", () => {
  for (const vocabulary of ["kids", "any", 1]) {
    assert.throws(() => words.puzzle(4, { vocabulary }), { cause: "out_of_range", message: /common, children/ });
    assert.throws(() => new Console(words, { vocabulary }), { cause: "out_of_range" });
  }
  assert.throws(() => new Morph(words, { hints: true }), { cause: "out_of_range", message: /shortest, familiar/ });
});
