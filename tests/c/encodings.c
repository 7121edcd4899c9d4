/* Prints, for each table, "read" or why this build refuses it, whether verified or trusted. */
#include "check.h"

static void try_a_vocabulary(const lexicade_words *words) {
  static unsigned char scratch[1024];
  const lexicade_puzzle_spec spec = {.length = 3, .vocabulary = LEXICADE_VOCABULARY_COMMON};
  lexicade_solver solver;
  lexicade_puzzle puzzle;
  OK(lexicade_solver_init(&solver, words, scratch, sizeof scratch));
  const lexicade_status status = lexicade_solver_puzzle(&solver, &spec, 1, &puzzle);
  if (status != LEXICADE_OK && status != LEXICADE_ERROR_NO_PUZZLE) printf(" %s", lexicade_status_name(status));
}

int main(int count, char **paths) {
  static unsigned char table[16384];
  for (int i = 1; i < count; i++) {
    FILE *file = fopen(paths[i], "rb");
    CHECK(file != NULL);
    const size_t size = fread(table, 1, sizeof table, file);
    fclose(file);
    lexicade_words words;
    lexicade_bool is_found = 0;
    const lexicade_status opened = lexicade_words_open(&words, table, size);
    CHECK(lexicade_words_trusted(&words, table, size) == opened);
    if (opened == LEXICADE_OK) OK(lexicade_words_contains(&words, "кот", &is_found));
    printf("%s%s", i > 1 ? " " : "", is_found ? "read" : lexicade_status_name(opened));
    if (opened == LEXICADE_OK) try_a_vocabulary(&words);
    table[8] = 99;
    CHECK(lexicade_words_trusted(&words, table, size) == LEXICADE_ERROR_NEWER_FORMAT);
  }
  return 0;
}
