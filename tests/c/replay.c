#include "replay.h"

#include "console_calls.h"

static const replay_call CALLS[] = {
    {"distance", distance},
    {"words.count", words_count},
    {"words.contains", words_contains},
    {"words.playable", words_playable},
    {"words.tier", words_tier},
    {"words.notes", words_notes},
    {"words.clue", words_clue},
    {"words.language", words_language},
    {"words.spell", words_spell},
    {"words.spell_phrase", words_spell_phrase},
    {"words.upper", words_upper},
    {"words.pick", words_pick},
    {"words.neighbors", words_neighbors},
    {"words.check", words_check},
    {"words.find", words_find},
    {"par", par},
    {"best_ladder", best_ladder},
    {"familiar_ladder", familiar_ladder},
    {"ladder", ladder},
    {"difficulty", difficulty},
    {"puzzle", puzzle},
    {"puzzle_for", puzzle_for},
    {"puzzles", puzzles},
    {"daily", daily},
    {"calendar", calendar},
    {"count_ladders", count_ladders},
    {"ladders", ladders},
    {"dot", dot},
    {"distances", distances},
    {"stats", stats},
    {"morph.new", morph_new},
    {"morph.begin", morph_begin},
    {"morph.begin_unchecked", morph_begin_unchecked},
    {"morph.begin_daily", morph_begin_daily},
    {"morph.begin_calendar", morph_begin_calendar},
    {"morph.keep_record", morph_keep_record},
    {"morph.play", morph_play},
    {"morph.undo", morph_undo},
    {"morph.give_up", morph_give_up},
    {"morph.hint", morph_hint},
    {"morph.clue", morph_clue},
    {"morph.clues", morph_clues},
    {"morph.solution", morph_solution},
    {"morph.ladder", morph_ladder},
    {"morph.legal_moves", morph_legal_moves},
    {"morph.state", morph_state},
    {"morph.share", morph_share},
    {"morph.screen", morph_screen},
    {"morph.save", morph_save},
    {"morph.load", morph_load},
    {"hidden.new", hidden_new},
    {"hidden.hide", hidden_hide},
    {"hidden.hide_with", hidden_hide_with},
    {"hidden.hide_from_computer", hidden_hide_from_computer},
    {"hidden.guess", hidden_guess},
    {"hidden.give_up", hidden_give_up},
    {"hidden.state", hidden_state},
    {"hidden.match_over", hidden_match_over},
    {"hidden.answer", hidden_answer},
    {"hidden.misses", hidden_misses},
    {"hidden.phrase", hidden_phrase},
    {"hidden.screen", hidden_screen},
    {"hidden.save", hidden_save},
    {"hidden.load", hidden_load},
    {"computer.new", computer_new},
    {"computer.hide", computer_hide},
    {"computer.guess", computer_guess},
    {"riddle.begin", riddle_begin},
    {"riddle.guess", riddle_guess},
    {"riddle.hint", riddle_hint},
    {"riddle.give_up", riddle_give_up},
    {"riddle.keep_record", riddle_keep_record},
    {"riddle.state", riddle_state},
    {"riddle.answer", riddle_answer},
    {"riddle.phrase", riddle_phrase},
    {"riddle.clue", riddle_clue},
    {"riddle.share", riddle_share},
    {"riddle.screen", riddle_screen},
    {"riddle.save", riddle_save},
    {"riddle.load", riddle_load},
    {"record.new", record_new},
    {"record.day", record_day},
    {"record.totals", record_totals},
    {"record.merge", record_merge},
    {"record.save", record_save},
    {"record.load", record_load},
    {"hall.add", hall_add},
    {"hall.best", hall_best},
    {"hall.latest", hall_latest},
    {"hall.save", hall_save},
    {"hall.load", hall_load},
    {"console.new", console_new},
    {"console.with_games", console_with_games},
    {"console.with_days", console_with_days},
    {"console.restart", console_restart},
    {"console.reload", console_reload},
    {"console.vocabulary", console_vocabulary},
    {"console.feed", console_feed},
    {"console.screen", console_screen},
};

static int starts(const char *text, const char *end, const char *prefix) {
  while (*prefix && text < end && *text == *prefix) text++, prefix++;
  return *prefix == '\0';
}

/* Takes one byte from the front of escaped text. */
static char take_byte(const char **text, const char *end) {
  const char *at = *text;
  if (starts(at, end, "\\n")) return *text += 2, '\n';
  if (starts(at, end, "\\x") && end - at >= 4) return *text += 4, hex_byte(at + 2);
  return *(*text)++;
}

/* Leaves the name at the start of `host->call`, and the arguments after it. */
static void read_call(replay_host *host, const char *text, const char *end) {
  char *to = host->call;
  while (text < end && *text != ' ') *to++ = *text++;
  *to++ = '\0';
  text += text < end;
  for (int i = 0; i < REPLAY_ARGUMENTS; i++) {
    host->arguments[i] = to;
    while (text < end && !starts(text, end, " | ")) *to++ = take_byte(&text, end);
    *to++ = '\0';
    if (text < end) text += 3;
  }
}

static void answer(replay_host *host) {
  const replay_call *call = CALLS;
  host->answer[host->answer_size = 0] = '\0';
  while (call < CALLS + COUNT(CALLS) && !same(call->name, host->call)) call++;
  if (call == CALLS + COUNT(CALLS)) {
    put(host, "(no such call)");
    return;
  }
  lexicade_status status = call->run(host, host->arguments);
  if (status != LEXICADE_OK) {
    host->answer_size = 0;
    put(host, "!");
    put(host, lexicade_status_name(status));
  }
  if (host->answer[0] == '\0') put(host, "-");
}

static int holds(replay_host *host, const char *line, const char *end) {
  const char *arrow = end, *actual = host->answer;
  while (arrow > line && !starts(arrow, end, " => ")) arrow--;
  if (arrow == line || arrow - line > REPLAY_TEXT_SIZE - REPLAY_ARGUMENTS - 1) return 0;
  read_call(host, line, arrow);
  answer(host);
  host->calls++;
  for (const char *expected = arrow + 4; expected < end; actual++) {
    if (*actual == '\0' || *actual != take_byte(&expected, end)) return 0;
  }
  return *actual == '\0';
}

unsigned replay(replay_host *host, const char *transcript, size_t size, const lexicade_words *words,
                lexicade_solver *solver) {
  const char *line = transcript, *end = transcript + size;
  host->words = words;
  host->solver = solver;
  host->calls = 0;
  host->today = 0;
  host->has_days = 0;
  lexicade_morph_init(&host->morph, NULL);
  lexicade_hidden_init(&host->hidden, NULL);
  lexicade_computer_init(&host->computer, 0);
  lexicade_riddle_init(&host->riddle);
  lexicade_record_init(&host->record, LEXICADE_SERIES_CALENDAR, 0);
  lexicade_hall_init(&host->hall);
  lexicade_console_init(&host->console, 0);
  for (unsigned line_number = 1; line < end; line_number++) {
    const char *line_end = line;
    while (line_end < end && *line_end != '\n') line_end++;
    if (line_end > line && *line != '#' && !holds(host, line, line_end)) return line_number;
    line = line_end + (line_end < end);
  }
  return 0;
}
