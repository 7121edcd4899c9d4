/* Cuts the power at every word that the examples' store writes or erases, on the host.
 * The game is a mock, a number, whose saves vary in size and are refused unless they are whole. */
#include <assert.h>
#include <setjmp.h>
#include <stdio.h>
#include <string.h>

#include "board.h"
#include "store.h"

enum { SAVES = 40 };

uint32_t save_pages[2][PAGE_WORDS];
static jmp_buf power_cut;
static int changes_left;
/* The bits of the last word that don't get to change. */
static uint32_t torn;

static void change(volatile uint32_t *place, uint32_t word) {
  if (changes_left-- != 0) {
    *place = word;
    return;
  }
  *place = (*place & torn) | (word & ~torn);
  longjmp(power_cut, 1);
}

void board_erase(volatile uint32_t *page) {
  for (int at = 0; at < PAGE_WORDS; at++) change(&page[at], UINT32_MAX);
}

void board_write(volatile uint32_t *place, uint32_t word) {
  assert(*place == UINT32_MAX);
  change(place, word);
}

static size_t size_of(size_t number) { return LARGEST_SAVE / (1 + number % 9); }

static lexicade_status load(void *game, const void *bytes, size_t size) {
  const unsigned char *save = bytes;
  if (size != size_of(save[0]) || memcmp(save, save + 1, size - 1) != 0) return LEXICADE_ERROR_BAD_SAVE;
  *(uint64_t *)game = save[0];
  return LEXICADE_OK;
}

static uint64_t saved_number(void) {
  uint64_t number = 0;
  store_open(&(store){0}, load, &number);
  return number;
}

/* Boots and saves. Returns 0 if the power failed first. */
static int save(uint64_t number, int changes) {
  static uint32_t buffer[LARGEST_SAVE / 4];
  store saves;
  store_open(&saves, load, &(uint64_t){0});
  memset(buffer, (int)number, sizeof buffer);
  changes_left = changes;
  if (setjmp(power_cut)) return 0;
  store_append(&saves, buffer, size_of(number));
  return 1;
}

static int cut_everywhere(uint64_t number) {
  uint32_t before[2][PAGE_WORDS];
  memcpy(before, save_pages, sizeof before);
  int cuts = 0;
  for (; !save(number, cuts); cuts++) {
    assert(saved_number() == number - 1 || saved_number() == number);
    assert(save(number + 100, -1) && saved_number() == number + 100);
    memcpy(save_pages, before, sizeof before);
  }
  assert(saved_number() == number);
  return cuts;
}

int main(void) {
  static const uint32_t tears[] = {0, 0x0000FFFF, 0xA5A5A5A5, UINT32_MAX};
  int cuts = 0;
  for (size_t tear = 0; tear < sizeof tears / sizeof *tears; tear++) {
    torn = tears[tear];
    memset(save_pages, 0x5A, sizeof save_pages); /* What another program left. */
    for (uint64_t number = 1; number <= SAVES; number++) cuts += cut_everywhere(number);
  }
  printf("The store survived %d power cuts\n", cuts);
}
