/* The handheld's start and its menu. */
#include "games.h"
#include "screen.h"
#include "table.h"

enum { THREE_LETTERS, FOUR_LETTERS, FIVE_LETTERS, AGAINST_COMPUTER, TWO_PLAYERS, CHOICES };

static int choose_game(const handheld *device) {
  static const char *const items[CHOICES] = {
      "Morph, 3 letters", "Morph, 4 letters", "Morph, 5 letters", "Hidden, 1 player", "Hidden, 2 players",
  };
  lexicade_morph_state state;
  lexicade_morph_get_state(&device->morph, &state);
  screen frame = {0};
  pen_number(&(pen){&frame, 0, 0}, "LEXICADE  Score ", state.total);
  return screen_choose(&frame, items, CHOICES);
}

static bool set_up(handheld *device, unsigned char *scratch, size_t size) {
  return accepted(lexicade_words_open(&device->words, table, TABLE_SIZE)) &&
         accepted(lexicade_words_alphabet(&device->words, device->alphabet, sizeof device->alphabet, NULL)) &&
         accepted(lexicade_solver_init(&device->solver, &device->words, scratch, size)) &&
         accepted(lexicade_morph_init(&device->morph, NULL));
}

_Noreturn void run(void) {
  unsigned char scratch[TABLE_SCRATCH_LEAST];
  handheld device;
  while (!set_up(&device, scratch, sizeof scratch)) {
  }
  int choice = choose_game(&device);
  lexicade_computer_init(&device.computer, board_ticks());
  for (;; choice = choose_game(&device)) {
    if (choice <= FIVE_LETTERS) {
      play_word_morph(&device, 3 + (uint32_t)choice, board_ticks());
    } else {
      play_hidden_word(&device, choice == AGAINST_COMPUTER);
    }
  }
}
