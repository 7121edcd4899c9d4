/* Prints, for each table, "read" or why this build refuses it, whether verified or trusted. */
#include "check.h"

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
    table[8] = 99;
    CHECK(lexicade_words_trusted(&words, table, size) == LEXICADE_ERROR_NEWER_FORMAT);
  }
  return 0;
}
