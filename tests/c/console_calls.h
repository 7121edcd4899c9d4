/* The calls of a transcript that act on the console. */
#include "day_calls.h"

static lexicade_status open_console(replay_host *host) {
  const char *phrases = lexicade_computer_english_phrases();
  if (!host->has_days) {
    return lexicade_console_open(&host->console, host->solver, &host->hall, host->today, phrases);
  }
  return lexicade_console_open_with_days(&host->console, host->solver, &host->hall, host->today,
                                         phrases, lexicade_calendar_english(),
                                         lexicade_riddle_english(), &host->record, NULL);
}

static lexicade_status feed_console(replay_host *host, const char *line, lexicade_event *event) {
  const char *phrases = lexicade_computer_english_phrases();
  if (!host->has_days) {
    return lexicade_console_feed(&host->console, host->solver, &host->hall, host->today, phrases,
                                 line, event);
  }
  return lexicade_console_feed_with_days(
      &host->console, host->solver, &host->hall, host->today, phrases, lexicade_calendar_english(),
      lexicade_riddle_english(), &host->record, NULL, line, event);
}

static lexicade_status open_on(replay_host *host, const char *date, int has_days) {
  host->today = 0;
  host->has_days = has_days;
  if (is_given(date)) TRY(lexicade_date_parse(date, &host->today));
  return ok(host, open_console(host));
}

static lexicade_status init_with_games(replay_host *host, const char *seed) {
  return lexicade_console_init_with_games(&host->console, number(seed), &host->morph,
                                          &host->hidden);
}

CALL(console_new) {
  TRY(lexicade_console_init(&host->console, number(arguments[0])));
  return open_on(host, arguments[1], 0);
}

CALL(console_with_games) {
  TRY(init_with_games(host, arguments[0]));
  return open_on(host, arguments[1], 0);
}

CALL(console_with_days) {
  TRY(init_with_games(host, arguments[0]));
  return open_on(host, arguments[1], 1);
}

CALL(console_restart) {
  host->room.console = host->console;
  TRY(init_with_games(host, arguments[0]));
  TRY(open_console(host));
  return ok(host, lexicade_console_offer_rounds_of(&host->console, &host->room.console));
}

VIEW(console_reload) {
  size_t size;
  TRY(lexicade_console_save(&host->console, host->room.text, LEXICADE_CONSOLE_SAVE_SIZE, &size));
  TRY(lexicade_console_init(&host->console, 0));
  return ok(host, lexicade_console_load(&host->console, host->room.text, size));
}

CALL(console_vocabulary) {
  return ok(host, lexicade_console_set_vocabulary(&host->console, vocabulary(arguments[0])));
}

CALL(console_feed) {
  lexicade_event event;
  TRY(feed_console(host, arguments[0], &event));
  if (event.clear) put_text(host, ' ', "clear");
  if (event.secret) put_text(host, ' ', "secret");
  if (event.has_score) put_entry(host, &event.score);
  if (event.recorded) put_text(host, ' ', "recorded");
  if (event.quit) put_text(host, ' ', "quit");
  return LEXICADE_OK;
}

VIEW(console_screen) {
  char *text = host->room.text;
  TRY(lexicade_console_draw(&host->console, &host->hall, LEXICADE_SCREEN_PLAIN, text,
                            REPLAY_TEXT_SIZE, NULL));
  put(host, text);
  TRY(lexicade_console_draw_prompt(&host->console, text, REPLAY_TEXT_SIZE, NULL));
  put(host, text);
  return LEXICADE_OK;
}
