/* Like calls.c, for a round whose moves add, drop and rearrange letters. A move's scene is its word. */
#include "measure.h"
#include "table.h"

static lexicade_words words;
static lexicade_solver solver;
static lexicade_morph game;
static lexicade_morph_state state;
static lexicade_word hint;
static unsigned char scratch[8 * 1024];

int main(void) {
  start_timer();
  scene = "start";
  lexicade_words_trusted(&words, table, TABLE_SIZE);
  MEASURE(words_set_moves, &words, 1, 1);
  lexicade_solver_init(&solver, &words, scratch, sizeof scratch);
  lexicade_morph_init(&game, NULL);
  MEASURE(morph_begin, &game, &solver, "lemon", "tart");
  while (lexicade_morph_get_state(&game, &state) == LEXICADE_OK && !state.is_over) {
    MEASURE(morph_hint, &game, &solver, &hint);
    scene = hint.text;
    MEASURE(morph_play, &game, &words, hint.text);
  }
  print("end\n");
  return 0;
}
