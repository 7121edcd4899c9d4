/** Uses the WebAssembly and each kind of file, and prints the results as one line. */
export async function play({ Calendar, distance, Morph, Riddle, Words }) {
  const beforeAnyAwait = distance("cat", "dog");
  const words = await Words.english({ length: 4, clues: false });
  const game = Morph.fromPuzzle((await Calendar.english()).puzzle(words, Calendar.FIRST_DAY), words);
  while (!game.over) game.play(game.hint());
  const riddle = new Riddle();
  riddle.begin(await Riddle.english(), "2026-12-25");
  console.log("played", beforeAnyAwait, ...game.ladder, riddle.guess("carol"), (await Words.english()).size);
}
