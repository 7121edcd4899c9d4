/* Reads the arguments of a transcript's line, and writes its result. */
#ifndef NOTATION_H
#define NOTATION_H

#include "replay.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))

/* Returns the status of a call that is refused. */
#define TRY(call)                               \
  do {                                          \
    lexicade_status status_ = (call);           \
    if (status_ != LEXICADE_OK) return status_; \
  } while (0)

static inline int same(const char *a, const char *b) {
  while (*a && *a == *b) a++, b++;
  return *a == *b;
}

static inline int is_given(const char *argument) { return !same(argument, "-"); }

static inline lexicade_bool truth(const char *argument) { return same(argument, "true") != 0; }

/* A negative number wraps, and a dash is 0. */
static inline uint64_t number(const char *argument) {
  uint64_t value = 0;
  if (*argument == '-') return 0 - number(argument + 1);
  while (*argument) value = value * 10 + (uint64_t)(*argument++ - '0');
  return value;
}

static inline uint32_t small(const char *argument) { return (uint32_t)number(argument); }

static inline char hex_byte(const char *digits) {
  int byte = 0;
  for (int i = 0; i < 2; i++) {
    byte = byte * 16 + (digits[i] <= '9' ? digits[i] - '0' : (digits[i] | 32) - 'a' + 10);
  }
  return (char)byte;
}

static inline void put_byte(replay_host *host, char byte) {
  if (host->answer_size + 1 < sizeof host->answer) host->answer[host->answer_size++] = byte;
  host->answer[host->answer_size] = '\0';
}

static inline void put(replay_host *host, const char *text) {
  while (*text) put_byte(host, *text++);
}

/* The next value of a result. `separator` goes before all but the first. */
static inline void put_text(replay_host *host, char separator, const char *text) {
  if (host->answer_size > 0) put_byte(host, separator);
  put(host, text);
}

static inline void put_number(replay_host *host, char separator, int64_t value) {
  char digits[24], *first = digits + sizeof digits;
  uint64_t rest = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
  *--first = '\0';
  do *--first = (char)('0' + rest % 10);
  while (rest /= 10);
  if (value < 0) *--first = '-';
  put_text(host, separator, first);
}

/* For the numbers in which 0 stands for none. */
static inline void put_optional(replay_host *host, uint32_t value) {
  if (value == 0) put_text(host, ' ', "-");
  else put_number(host, ' ', value);
}

static inline void put_flag(replay_host *host, lexicade_bool flag) {
  put_text(host, ' ', flag ? "true" : "false");
}

static inline void put_words(replay_host *host, size_t count) {
  for (size_t i = 0; i < count; i++) put_text(host, ' ', host->room.words[i].text);
}

/* A call of a transcript. An empty answer becomes a dash. */
typedef struct {
  const char *name;
  lexicade_status (*run)(replay_host *host, char **arguments);
} replay_call;

#define CALL(name) static lexicade_status name(replay_host *host, char **arguments)

#endif
