/* Plays a move, and succeeds only if sqrt is still the C library's. Rust's doesn't set errno. */
#include <errno.h>
#include <lexicade.h>
#include <math.h>

int main(void) {
  static char scratch[32 * 1024];
  volatile double number = -1;
  lexicade_words words;
  lexicade_solver solver;
  lexicade_morph game;
  lexicade_words_english(&words);
  lexicade_solver_init(&solver, &words, scratch, sizeof scratch);
  lexicade_morph_init(&game, NULL);
  lexicade_morph_begin(&game, &solver, "cat", "dog");
  if (lexicade_morph_play(&game, &words, "cot") != LEXICADE_OK) return 1;

  errno = 0;
  number = sqrt(number);
#if defined __GLIBC__ || defined _WIN32 /* musl never sets it. */
  if (errno != EDOM) return 2;
#endif
  return 0;
}
