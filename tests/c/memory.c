/* A dense list is read or refused, whatever memory there is. */
#define _POSIX_C_SOURCE 200809L
#include <sys/resource.h>

#include "check.h"

enum { LETTERS = 20, COUNT = LETTERS * LETTERS * LETTERS * LETTERS, LINE = 5 };

static char list[COUNT * LINE], table[COUNT * LINE];

int main(void) {
  for (int word = 0; word < COUNT; word++) {
    for (int place = 0, rest = word; place < LINE - 1; place++, rest /= LETTERS)
      list[word * LINE + place] = (char)('a' + rest % LETTERS);
    list[word * LINE + LINE - 1] = '\n';
  }
  struct rlimit limit;
  CHECK(getrlimit(RLIMIT_DATA, &limit) == 0);
  int refusals = 0;
  /* The index alone would take 49 MB. */
  for (limit.rlim_cur = sizeof list + sizeof table + (1 << 20);; limit.rlim_cur += 1 << 19) {
    lexicade_message why;
    size_t size;
    CHECK(limit.rlim_cur < 16 << 20 && setrlimit(RLIMIT_DATA, &limit) == 0);
    lexicade_status status =
        lexicade_list_read_bytes(list, sizeof list, NULL, table, sizeof table, &size, NULL, &why);
    if (status == LEXICADE_OK) break;
    CHECK(status == LEXICADE_ERROR_IO && strstr(why.text, "not enough memory") != NULL);
    refusals++;
  }
  CHECK(refusals > 0);
  return 0;
}
