/* Stands in for the badge's main.c. It wins every day of the calendar by hints, and prints the most
 * ticks that each kind of step took, with its save. One day a week, it first strays by three moves. */
#include "game.h"
#include "measure.h"

enum { OPEN, DIAL, PLAY, HINT, STRAY_HINT, STEPS };

static game badge;
static uint32_t most_ticks[STEPS];

#define TIME(step, call)                                      \
  do {                                                        \
    uint32_t before = NOW();                                  \
    call;                                                     \
    uint32_t ticks = NOW() - before;                          \
    if (ticks > most_ticks[step]) most_ticks[step] = ticks;   \
  } while (0)

static void stray(lexicade_date today) {
  for (int move = 0; move < 3 && !badge.round.is_over; move++) {
    game_next_place(&badge);
    TIME(DIAL, game_dial(&badge));
    if (game_has_draft(&badge)) TIME(PLAY, game_play(&badge, today));
  }
}

static lexicade_status play(lexicade_date today) {
  lexicade_status status;
  TIME(OPEN, status = game_open(&badge, today));
  bool strays = status == LEXICADE_OK && badge.round.number % 7 == 0;
  if (strays) stray(today);
  while (status == LEXICADE_OK && !badge.round.is_over) {
    TIME(strays ? STRAY_HINT : HINT, status = game_hint(&badge, today));
    if (status == LEXICADE_OK) TIME(PLAY, status = game_play(&badge, today));
  }
  return status;
}

int main(void) {
  static const char *const names[STEPS] = {"open", "dial", "play", "hint", "stray_hint"};
  start_timer();
  lexicade_status status = game_init(&badge);
  for (lexicade_date today = LEXICADE_FIRST_DAY; status == LEXICADE_OK || status == LEXICADE_ERROR_BAD_DATE; today++) {
    status = play(today);
  }
  scene = "calendar";
  if (status == LEXICADE_ERROR_NO_SUCH_DAY && badge.totals.streak == 731) status = LEXICADE_OK;
  for (int step = 0; step < STEPS; step++) report(names[step], status, 0, most_ticks[step]);
  print("end\n");
  return 0;
}
