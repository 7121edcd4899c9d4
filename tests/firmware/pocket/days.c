/* Like calls.c, for a daily game that is played for over a year, and for its record. */
#include "measure.h"
#include "table.h"

/* COLD to WARM every day, packed. */
static const char calendar[] = "LXCA1\t6e1933b0a06bdcaa\t2026-11-30\t1\ta c d l m o r w\t#,,6OD+%739c658a";
static const char *const moves[] = {"cord", "card", "ward", "warm"};

static lexicade_words words;
static lexicade_solver solver;
static lexicade_daily daily;
static lexicade_morph game;
static lexicade_record record;
static lexicade_totals totals;
static lexicade_word hint;
/* Saves go here too, since scratch keeps nothing between calls. */
static unsigned char scratch[TABLE_SCRATCH_LEAST];
static size_t size;

static void play(lexicade_date today) {
  MEASURE(daily_open, &daily, &solver, calendar, today);
  MEASURE(daily_hint, &daily, &solver, today, &hint);
  for (int move = 0; move < 4; move++) MEASURE(daily_play, &daily, &words, moves[move], today);
  MEASURE(daily_get_morph, &daily, &game);
  MEASURE(daily_totals, &daily, today, &totals);
  MEASURE(daily_save, &daily, scratch, sizeof scratch, &size);
  MEASURE(daily_load, &daily, 1, scratch, size);
  MEASURE(daily_merge, &daily, scratch, size);
}

int main(void) {
  start_timer();
  scene = "days";
  lexicade_words_trusted(&words, table, TABLE_SIZE);
  lexicade_solver_init(&solver, &words, scratch, sizeof scratch);
  MEASURE(daily_init, &daily, 1, LEXICADE_SERIES_CALENDAR);
  for (lexicade_date month = 1; month <= 12; month++) play(20270001 + month * 100);
  play(20280101);
  MEASURE(daily_open, &daily, &solver, calendar, 20271201);
  MEASURE(daily_export_record, &daily, scratch, sizeof scratch, &size);
  MEASURE(record_load, &record, scratch, size);
  MEASURE(record_save, &record, scratch, sizeof scratch, &size);
  print("end\n");
  return 0;
}
