/* Stands in for the game's main.c, and prints the status, stack and timer ticks of every call. */
#include "measure.h"
#include "table.h"

static lexicade_words words;
static lexicade_solver solver;
static lexicade_morph game;
static lexicade_morph_state state;
static lexicade_puzzle puzzle;
static lexicade_puzzles puzzles;
static lexicade_word found[32];
static unsigned char scratch[TABLE_SCRATCH_LEAST];
static size_t count;

static void new_game(lexicade_hints hints) {
  MEASURE(morph_init, &game, &(lexicade_morph_rules){.base_score = 20, .hints = hints});
}

static void draw(const char *label, lexicade_puzzle_spec spec, uint32_t seeds) {
  scene = label;
  for (uint32_t seed = 0; seed < seeds; seed++) {
    MEASURE(solver_puzzle, &solver, &spec, seed, &puzzle);
    MEASURE(morph_begin_puzzle, &game, &words, &puzzle);
    MEASURE(morph_hint, &game, &solver, found);
  }
}

static void play_round(const char *start, const char *target) {
  scene = "round";
  MEASURE(morph_begin, &game, &solver, start, target);
  MEASURE(morph_solution, &game, &solver, found, 32, &count);
  MEASURE(morph_legal_moves, &game, &words, found, 32, &count);
  MEASURE(morph_hint, &game, &solver, found);
  MEASURE(morph_play, &game, &words, found[0].text);
  MEASURE(morph_ladder, &game, found, 32, &count);
  MEASURE(morph_get_state, &game, &state);
  MEASURE(morph_save, &game, scratch, sizeof scratch, &count);
  MEASURE(morph_load, &game, scratch, count);
  MEASURE(morph_undo, &game);
  MEASURE(morph_redo, &game);
  MEASURE(morph_draw, &game, LEXICADE_SCREEN_PLAIN, (char *)scratch, sizeof scratch, NULL);
  MEASURE(morph_share, &game, (char *)scratch, sizeof scratch, NULL);
}

/* What isn't a to z takes the longest way through the dictionary. */
static void mistype(void) {
  scene = "refused";
  MEASURE(morph_play, &game, &words, " c4fe");
  MEASURE(morph_begin, &game, &solver, "0mega", "cold");
  puzzle.start = (lexicade_word){"0mega"};
  MEASURE(morph_begin_puzzle, &game, &words, &puzzle);
}

static void draw_every_kind(lexicade_vocabulary vocabulary) {
  lexicade_puzzle_spec spec = {.length = 5, .vocabulary = vocabulary};
  for (; spec.difficulty < LEXICADE_DIFFICULTY_HARD; spec.difficulty++) draw("kinds", spec, 2);
  /* A whole hard puzzle would take too long. */
  lexicade_puzzles_init_distinct(&puzzles, &spec, 0);
  for (int step = 0; step < 2; step++) MEASURE(puzzles_step, &puzzles, &solver, &puzzle);
}

int main(void) {
  start_timer();
  scene = "start";
  MEASURE(words_open, &words, table, TABLE_SIZE);
  MEASURE(words_trusted, &words, table, TABLE_SIZE);
  MEASURE(solver_init, &solver, &words, scratch, sizeof scratch);
  new_game(LEXICADE_HINTS_SHORTEST);
  draw_every_kind(LEXICADE_VOCABULARY_ANY);
  play_round("cold", "warm");
  new_game(LEXICADE_HINTS_FAMILIAR);
  draw_every_kind(LEXICADE_VOCABULARY_COMMON);
  draw("four", (lexicade_puzzle_spec){.length = 4, .vocabulary = LEXICADE_VOCABULARY_COMMON}, 25);
  draw("five", (lexicade_puzzle_spec){.length = 5, .vocabulary = LEXICADE_VOCABULARY_COMMON}, 25);
  play_round("cold", "warm");
  /* No everyday ladder joins these. */
  play_round("iron", "lead");
  mistype();
  print("end\n");
  return 0;
}
