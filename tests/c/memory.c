/* A list whose table doesn't fit in memory is refused. */
#define _POSIX_C_SOURCE 200809L
#include <sys/resource.h>

#include "check.h"

enum { LETTERS = 17, COUNT = LETTERS * LETTERS * LETTERS * LETTERS, LINE = 5 };

static char list[COUNT * LINE], table[COUNT * LINE];

int main(void) {
  for (int word = 0; word < COUNT; word++) {
    for (int place = 0, rest = word; place < LINE - 1; place++, rest /= LETTERS)
      list[word * LINE + place] = (char)('a' + rest % LETTERS);
    list[word * LINE + LINE - 1] = '\n';
  }
  struct rlimit limit;
  CHECK(getrlimit(RLIMIT_DATA, &limit) == 0);
  /* The index alone takes 21 MB. */
  limit.rlim_cur = 16 << 20;
  CHECK(setrlimit(RLIMIT_DATA, &limit) == 0);
  lexicade_message why;
  size_t size;
  lexicade_status status =
      lexicade_list_read_bytes(list, sizeof list, NULL, table, sizeof table, &size, NULL, &why);
  CHECK(status == LEXICADE_ERROR_IO && strstr(why.text, "not enough memory") != NULL);
  return 0;
}
