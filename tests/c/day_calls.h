/* The calls of a transcript that act on the calendar, the riddle or the record. */
#include "game_calls.h"

static lexicade_status draw_calendar(replay_host *host, const char *text, lexicade_puzzle *drawn) {
  lexicade_date date;
  TRY(lexicade_date_parse(text, &date));
  return lexicade_calendar_puzzle(host->solver, lexicade_calendar_english(), date, drawn);
}

static void put_or_dash(replay_host *host, const char *text) {
  put_text(host, ' ', *text ? text : "-");
}

CALL(calendar) {
  lexicade_puzzle drawn;
  char title[LEXICADE_TITLE_SIZE];
  TRY(draw_calendar(host, arguments[0], &drawn));
  TRY(lexicade_calendar_title(lexicade_calendar_english(), drawn.date, title, sizeof title, NULL));
  put_puzzle(host, ' ', &drawn);
  put_number(host, ' ', drawn.number);
  put_or_dash(host, title);
  return LEXICADE_OK;
}

CALL(morph_begin_calendar) {
  lexicade_puzzle drawn;
  TRY(draw_calendar(host, arguments[0], &drawn));
  return ok(host, lexicade_morph_begin_puzzle(&host->morph, host->words, &drawn));
}

CALL(morph_keep_record) {
  lexicade_date today;
  lexicade_bool has_changed;
  TRY(lexicade_date_parse(arguments[0], &today));
  TRY(lexicade_morph_keep_record(&host->morph, &host->record, today, &has_changed));
  put_flag(host, has_changed);
  return LEXICADE_OK;
}

CALL(riddle_keep_record) {
  lexicade_date today;
  lexicade_bool has_changed;
  TRY(lexicade_date_parse(arguments[0], &today));
  TRY(lexicade_riddle_keep_record(&host->riddle, &host->record, today, &has_changed));
  put_flag(host, has_changed);
  return LEXICADE_OK;
}

CALL(riddle_begin) {
  const char *riddles = is_given(arguments[0]) ? arguments[0] : lexicade_riddle_english();
  lexicade_date date;
  TRY(lexicade_date_parse(arguments[1], &date));
  return ok(host, lexicade_riddle_begin(&host->riddle, riddles, date));
}

CALL(riddle_guess) {
  lexicade_riddle_state state;
  TRY(lexicade_riddle_guess(&host->riddle, arguments[0]));
  TRY(lexicade_riddle_get_state(&host->riddle, &state));
  put(host, TURNS[state.status]);
  return LEXICADE_OK;
}

VIEW(riddle_hint) {
  TRY(lexicade_riddle_hint(&host->riddle, host->room.words));
  put_words(host, 1);
  return LEXICADE_OK;
}

VIEW(riddle_give_up) { return ok(host, lexicade_riddle_give_up(&host->riddle)); }

VIEW(riddle_state) {
  lexicade_riddle_state state;
  TRY(lexicade_riddle_get_state(&host->riddle, &state));
  put(host, TURNS[state.status]);
  put_optional(host, state.number);
  put_number(host, ' ', state.points);
  put_number(host, ' ', state.chances);
  put_optional(host, state.length);
  put_or_dash(host, state.first_letter.text);
  put_flag(host, state.is_replay);
  return LEXICADE_OK;
}

VIEW(riddle_answer) {
  lexicade_riddle_state state;
  TRY(lexicade_riddle_get_state(&host->riddle, &state));
  if (state.answer.text[0] == '\0') return LEXICADE_OK;
  put(host, state.answer.text);
  put_number(host, ' ', state.answer_start);
  put_number(host, ' ', state.answer_end);
  return LEXICADE_OK;
}

VIEW(riddle_phrase) {
  return lexicade_riddle_phrase(&host->riddle, host->answer, LEXICADE_PHRASE_SIZE, NULL);
}

VIEW(riddle_clue) {
  return lexicade_riddle_clue(&host->riddle, host->answer, LEXICADE_CLUE_SIZE, NULL);
}

VIEW(riddle_share) {
  return lexicade_riddle_share(&host->riddle, host->answer, sizeof host->answer, NULL);
}

VIEW(riddle_screen) {
  return lexicade_riddle_draw(&host->riddle, LEXICADE_SCREEN_PLAIN, host->answer,
                              sizeof host->answer, NULL);
}

VIEW(riddle_save) {
  size_t size;
  TRY(lexicade_riddle_save(&host->riddle, host->room.text, LEXICADE_RIDDLE_SAVE_SIZE, &size));
  put_save(host, size);
  return LEXICADE_OK;
}

CALL(riddle_load) {
  return ok(host, lexicade_riddle_load(&host->riddle, arguments[0], unhex(arguments[0])));
}

CALL(record_new) {
  static const char *const SERIES[] = {"calendar", "daily", "riddles"};
  lexicade_series series = 0;
  uint64_t fingerprint = number(arguments[1]);
  while (series < COUNT(SERIES) && !same(SERIES[series], arguments[0])) series++;
  if (!is_given(arguments[1])) TRY(lexicade_words_fingerprint(host->words, &fingerprint));
  return ok(host, lexicade_record_init(&host->record, series, fingerprint));
}

CALL(record_day) {
  lexicade_date date;
  lexicade_day day;
  TRY(lexicade_date_parse(arguments[0], &date));
  TRY(lexicade_record_day(&host->record, date, &day));
  if (!day.is_done) return LEXICADE_OK;
  if (day.is_won) put_number(host, ' ', day.over_par);
  else put(host, "-");
  put_flag(host, day.is_on_time);
  return LEXICADE_OK;
}

CALL(record_totals) {
  lexicade_date today;
  lexicade_totals totals;
  TRY(lexicade_date_parse(arguments[0], &today));
  TRY(lexicade_record_totals(&host->record, today, &totals));
  put_number(host, ' ', totals.played);
  put_number(host, ' ', totals.won);
  put_number(host, ' ', totals.streak);
  put_number(host, ' ', totals.best_streak);
  for (size_t i = 0; i < COUNT(totals.over_par); i++) put_number(host, ' ', totals.over_par[i]);
  return LEXICADE_OK;
}

CALL(record_merge) {
  TRY(lexicade_record_load(&host->room.record, arguments[0], unhex(arguments[0])));
  return ok(host, lexicade_record_merge(&host->record, &host->room.record));
}

VIEW(record_save) {
  size_t size;
  TRY(lexicade_record_save(&host->record, host->room.text, sizeof host->room.text, &size));
  put_save(host, size);
  return LEXICADE_OK;
}

CALL(record_load) {
  return ok(host, lexicade_record_load(&host->record, arguments[0], unhex(arguments[0])));
}
