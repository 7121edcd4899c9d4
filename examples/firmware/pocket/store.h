/* The game in two pages of flash. A power cut loses at most the save that is being written. */
#ifndef STORE_H
#define STORE_H

#include "lexicade.h"

typedef struct {
  /* Of the newest record: its number, its page, and the word after it. */
  uint32_t number, page, end;
} store;

/* Loads the newest save that is whole. If there is none, the game stays as it is. */
void store_open(store *saves, lexicade_morph *game);
/* `buffer` has LEXICADE_MORPH_SAVE_SIZE bytes. */
lexicade_status store_save(store *saves, const lexicade_morph *game, uint32_t *buffer);

#endif
