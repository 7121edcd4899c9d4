/* Assertions that NDEBUG can't turn off. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "lexicade.h"

#define CHECK(condition) check(!!(condition), #condition, __FILE__, __LINE__)
#define OK(call) CHECK((call) == LEXICADE_OK)
#define SAME(a, b) CHECK(strcmp(a, b) == 0)

static inline void check(int holds, const char *what, const char *file, int line) {
  if (holds) return;
  fprintf(stderr, "%s:%d: failed: %s\n", file, line, what);
  exit(1);
}
