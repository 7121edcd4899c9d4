/* Replays tests/transcripts through the C ABI. It uses no C library, so firmware can run it. */
#ifndef REPLAY_H
#define REPLAY_H

#include "lexicade.h"

enum { REPLAY_ARGUMENTS = 7, REPLAY_TEXT_SIZE = 4096, REPLAY_ITEMS = 1500 };

/* Everything that a transcript acts on. It takes about 90 KiB, and needs no setting up. */
typedef struct {
  const lexicade_words *words;
  lexicade_solver *solver;
  lexicade_morph morph;
  lexicade_hidden hidden;
  lexicade_computer computer;
  lexicade_riddle riddle;
  lexicade_record record;
  lexicade_hall hall;
  lexicade_console console;
  lexicade_date today;
  /* Whether the console is lent the calendar, the riddles and the record. */
  int has_days;

  char *arguments[REPLAY_ARGUMENTS];
  char call[REPLAY_TEXT_SIZE];
  union {
    char text[REPLAY_TEXT_SIZE];
    lexicade_word words[REPLAY_ITEMS];
    lexicade_reached reached[REPLAY_ITEMS];
    lexicade_found found[REPLAY_ITEMS / 2];
    lexicade_entry entries[LEXICADE_MAX_BEST];
    lexicade_record record;
    lexicade_console console;
  } room;

  /* The calls made, and the result of the last. */
  unsigned calls;
  size_t answer_size;
  char answer[REPLAY_TEXT_SIZE];
} replay_host;

/* Gives 0, or the number of the first line whose result is not the one written down. */
unsigned replay(replay_host *host, const char *transcript, size_t size, const lexicade_words *words,
                lexicade_solver *solver);

#endif
