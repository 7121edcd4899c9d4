#include "clock.h"

#include <stdbool.h>

#include "board.h"

enum { FIRST_YEAR = 2026, LAST_YEAR = 2039, TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND };

static uint32_t days_in_month(const wall_clock *time) {
  static const uint8_t days[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
  return days[time->fields[MONTH] - 1] + (time->fields[MONTH] == 2 && time->fields[YEAR] % 4 == 0 ? 1u : 0u);
}

/* Says whether the field has gone round. */
static bool add_one(wall_clock *time, uint32_t field) {
  static const uint16_t first[] = {FIRST_YEAR, 1, 1, 0, 0}, last[] = {LAST_YEAR, 12, 0, 23, 59};
  bool is_last = time->fields[field] >= (field == DAY ? days_in_month(time) : last[field]);
  time->fields[field] = is_last ? first[field] : time->fields[field] + 1;
  return is_last;
}

void clock_init(wall_clock *time, lexicade_date date) {
  *time = (wall_clock){{date / 10000, date / 100 % 100, date % 100}, board_ticks()};
}

void clock_dial(wall_clock *time, uint32_t field) {
  add_one(time, field);
  if (time->fields[DAY] > days_in_month(time)) time->fields[DAY] = days_in_month(time);
  time->since = board_ticks();
}

void clock_run(wall_clock *time) {
  for (; board_ticks() - time->since >= TICKS_PER_MINUTE; time->since += TICKS_PER_MINUTE) {
    uint32_t field = MINUTE;
    while (add_one(time, field) && field != YEAR) field--;
  }
}

lexicade_date clock_date(const wall_clock *time) {
  return time->fields[YEAR] * 10000 + time->fields[MONTH] * 100 + time->fields[DAY];
}
