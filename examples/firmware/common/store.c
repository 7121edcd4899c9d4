/* Saves are appended to one page until it is full, and then to the other, which spreads the wear.
 * A record is a header of its number and size, the header's complement, and the save. */
#include "store.h"

#include <stdbool.h>

enum { PAGES = 2, HEADER_WORDS = 2, SIZE_BITS = 10, SIZE_MASK = (1 << SIZE_BITS) - 1 };

/* The linker script places these. */
extern uint32_t save_pages[PAGES][PAGE_WORDS];

static uint32_t record_words(size_t size) { return HEADER_WORDS + (size + 3) / 4; }

static void load_from_page(store *saves, loader *load, void *game, uint32_t page) {
  for (uint32_t end = 0; end + HEADER_WORDS <= PAGE_WORDS;) {
    const uint32_t *record = &save_pages[page][end];
    uint32_t number = record[0] >> SIZE_BITS, size = record[0] & SIZE_MASK;
    end += record_words(size);
    if (record[0] != ~record[1] || end > PAGE_WORDS) return;
    /* A save has a checksum, and one that is refused leaves the game alone. */
    if (number > saves->number && load(game, record + HEADER_WORDS, size) == LEXICADE_OK) {
      *saves = (store){number, page, end};
    }
  }
}

void store_open(store *saves, loader *load, void *game) {
  /* As if the last page were full, so that the first save erases the first. */
  *saves = (store){.page = PAGES - 1, .end = PAGE_WORDS};
  for (uint32_t page = 0; page < PAGES; page++) load_from_page(saves, load, game, page);
}

/* A power cut may have left part of a record after the newest whole one. */
static bool has_room(const store *saves, uint32_t words) {
  for (uint32_t at = saves->end; at < saves->end + words; at++) {
    if (at >= PAGE_WORDS || save_pages[saves->page][at] != UINT32_MAX) return false;
  }
  return true;
}

void store_append(store *saves, const uint32_t *save, size_t size) {
  uint32_t words = record_words(size), header = ++saves->number << SIZE_BITS | size;
  if (!has_room(saves, words)) {
    saves->page = (saves->page + 1) % PAGES;
    saves->end = 0;
    board_erase(save_pages[saves->page]);
  }
  uint32_t *record = &save_pages[saves->page][saves->end];
  for (uint32_t at = HEADER_WORDS; at < words; at++) board_write(&record[at], save[at - HEADER_WORDS]);
  board_write(&record[0], header);
  board_write(&record[1], ~header);
  saves->end += words;
}
