/* A game in two pages of flash. A power cut loses at most the save that is being written. */
#ifndef STORE_H
#define STORE_H

#include "board.h"
#include "lexicade.h"

enum { LARGEST_SAVE = 4 * (PAGE_WORDS - 2) };

typedef struct {
  /* Of the newest record: its number, its page, and the word after it. */
  uint32_t number, page, end;
} store;

typedef lexicade_status loader(void *game, const void *save, size_t size);

/* Loads the newest save that is whole. If there is none, the game stays as it is. */
void store_open(store *saves, loader *load, void *game);
void store_append(store *saves, const uint32_t *save, size_t size);

#endif
