#ifndef GAMES_H
#define GAMES_H

#include <stdbool.h>

#include "lexicade.h"

/* What lasts from one game to the next. */
typedef struct {
  lexicade_words words;
  lexicade_solver solver;
  lexicade_morph morph;
  lexicade_computer computer;
  char alphabet[LEXICADE_ALPHABET_SIZE];
} handheld;

/* One round, with the puzzle that `seed` chooses. */
void play_word_morph(handheld *device, uint32_t length, uint32_t seed);

/* One match. With no keyboard to type a phrase on, the hider is dealt a built-in one. */
void play_hidden_word(handheld *device, bool is_against_computer);

#endif
