/* The least daily game, to measure: a drawn puzzle a day, hints, undo, a streak and a save, over the
 * UART. A line that is a date, such as 20270131, opens that day. */
#include "store.h"
#include "table.h"
#include "terminal.h"

static lexicade_words words;
static lexicade_solver solver;
static lexicade_daily daily;
static lexicade_date today;
static store saves;
static union {
  uint32_t scratch[(TABLE_SCRATCH_LEAST + 3) / 4];
  struct {
    lexicade_morph copy;
    lexicade_morph_state round;
    lexicade_totals totals;
  };
} room;

static lexicade_status load(void *game, const void *save, size_t size) {
  return lexicade_daily_load(game, 1, save, size);
}

static lexicade_status obey(const char *line) {
  if (*line >= '0' && *line <= '9') {
    for (today = 0; *line; line++) today = today * 10 + (uint32_t)(*line - '0');
    return lexicade_daily_open_drawn(&daily, &solver, today, 4);
  }
  if (*line == '-') return lexicade_daily_undo(&daily);
  if (*line != '?') return lexicade_daily_play(&daily, &words, line, today);
  lexicade_word hint = {""};
  lexicade_status status = lexicade_daily_hint(&daily, &solver, today, &hint);
  print("Hint: ");
  print(hint.text);
  return status;
}

static void show(void) {
  lexicade_daily_get_morph(&daily, &room.copy);
  lexicade_morph_get_state(&room.copy, &room.round);
  lexicade_daily_totals(&daily, today, &room.totals);
  print("\n");
  print(room.round.current.text);
  print(" to ");
  print(room.round.target.text);
  if (room.round.is_over) print_number(". Total ", room.round.total);
  print_number(". Streak ", (int32_t)room.totals.streak);
  print("\n> ");
}

int main(void) {
  lexicade_words_trusted(&words, table, TABLE_SIZE);
  lexicade_solver_init(&solver, &words, room.scratch, sizeof room.scratch);
  lexicade_daily_init(&daily, 1, LEXICADE_SERIES_DAILY);
  store_open(&saves, load, &daily);
  today = LEXICADE_FIRST_DAY;
  for (;;) {
    char line[12];
    size_t size;
    show();
    read_line(line, sizeof line);
    lexicade_status status = obey(line);
    if (status == LEXICADE_OK) status = lexicade_daily_save(&daily, room.scratch, LARGEST_SAVE, &size);
    if (status == LEXICADE_OK) store_append(&saves, room.scratch, size);
    if (status != LEXICADE_OK) print_number("Error ", (int32_t)status);
  }
}
