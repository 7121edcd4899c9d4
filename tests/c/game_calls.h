/* The calls of a transcript that act on a game or the hall of fame. */
#include "search_calls.h"

/* A call without arguments. */
#define VIEW(name)                                     \
  static lexicade_status name##_of(replay_host *host); \
  CALL(name) { return (void)arguments, name##_of(host); } \
  static lexicade_status name##_of(replay_host *host)

static lexicade_status ok(replay_host *host, lexicade_status status) {
  put(host, "ok");
  return status;
}

/* Decodes hexadecimal in place, and gives the number of bytes. */
static size_t unhex(char *text) {
  size_t size = 0;
  for (; text[2 * size]; size++) text[size] = hex_byte(text + 2 * size);
  return size;
}

static void put_save(replay_host *host, size_t size) {
  for (size_t i = 0; i < size; i++) {
    put_byte(host, "0123456789abcdef"[(uint8_t)host->room.text[i] >> 4]);
    put_byte(host, "0123456789abcdef"[host->room.text[i] & 15]);
  }
}

static void put_entry(replay_host *host, const lexicade_entry *entry) {
  put_text(host, ' ', entry->name);
  put_number(host, ':', entry->score);
}

static const char *const ROUNDS[] = {"not_started", "playing", "won", "lost", "given_up"};

CALL(morph_new) {
  lexicade_morph_rules rules;
  TRY(lexicade_morph_rules_init(&rules));
  rules.base_score = small(arguments[0]);
  rules.hint_cost = small(arguments[1]);
  rules.allow_avoided = truth(arguments[2]);
  if (same(arguments[3], "familiar")) rules.hints = LEXICADE_HINTS_FAMILIAR;
  return ok(host, lexicade_morph_init(&host->morph, &rules));
}

CALL(morph_begin) {
  return ok(host, lexicade_morph_begin(&host->morph, host->solver, arguments[0], arguments[1]));
}

CALL(morph_begin_unchecked) {
  TRY(lexicade_morph_begin_unchecked(&host->morph, host->words, arguments[0], arguments[1]));
  return ok(host, LEXICADE_OK);
}

CALL(morph_begin_daily) {
  lexicade_puzzle drawn;
  TRY(draw_daily(host, arguments, &drawn));
  return ok(host, lexicade_morph_begin_puzzle(&host->morph, host->words, &drawn));
}

CALL(morph_play) {
  lexicade_morph_state state;
  TRY(lexicade_morph_play(&host->morph, host->words, arguments[0]));
  TRY(lexicade_morph_get_state(&host->morph, &state));
  put(host, ROUNDS[state.status]);
  return LEXICADE_OK;
}

VIEW(morph_undo) { return ok(host, lexicade_morph_undo(&host->morph)); }

VIEW(morph_give_up) { return ok(host, lexicade_morph_give_up(&host->morph)); }

VIEW(morph_hint) {
  TRY(lexicade_morph_hint(&host->morph, host->solver, host->room.words));
  put_words(host, 1);
  return LEXICADE_OK;
}

VIEW(morph_clue) {
  return lexicade_morph_clue(&host->morph, host->solver, host->answer, LEXICADE_CLUE_SIZE, NULL);
}

VIEW(morph_clues) {
  lexicade_morph_state state;
  TRY(lexicade_morph_get_state(&host->morph, &state));
  put_number(host, ' ', state.clues);
  return LEXICADE_OK;
}

VIEW(morph_solution) {
  size_t count;
  TRY(lexicade_morph_solution(&host->morph, host->solver, host->room.words, REPLAY_ITEMS, &count));
  put_words(host, count);
  return LEXICADE_OK;
}

VIEW(morph_ladder) {
  size_t count;
  TRY(lexicade_morph_ladder(&host->morph, host->room.words, LEXICADE_MAX_MOVES + 1, &count));
  put_words(host, count);
  return LEXICADE_OK;
}

VIEW(morph_legal_moves) {
  size_t count;
  TRY(lexicade_morph_legal_moves(&host->morph, host->words, host->room.words, REPLAY_ITEMS, &count));
  put_words(host, count);
  return LEXICADE_OK;
}

VIEW(morph_state) {
  lexicade_morph_state state;
  TRY(lexicade_morph_get_state(&host->morph, &state));
  put(host, ROUNDS[state.status]);
  put_number(host, ' ', state.moves);
  put_number(host, ' ', state.hints);
  put_optional(host, state.par);
  put_number(host, ' ', state.score);
  put_number(host, ' ', state.total);
  return LEXICADE_OK;
}

VIEW(morph_share) {
  return lexicade_morph_share(&host->morph, host->answer, sizeof host->answer, NULL);
}

VIEW(morph_screen) {
  return lexicade_morph_draw(&host->morph, LEXICADE_SCREEN_PLAIN, host->answer, sizeof host->answer,
                             NULL);
}

VIEW(morph_save) {
  size_t size;
  TRY(lexicade_morph_save(&host->morph, host->room.text, LEXICADE_MORPH_SAVE_SIZE, &size));
  put_save(host, size);
  return LEXICADE_OK;
}

CALL(morph_load) {
  return ok(host, lexicade_morph_load(&host->morph, arguments[0], unhex(arguments[0])));
}

static const char *const TURNS[] = {"not_started",    "guessing",      "found",
                                    "out_of_chances", "not_in_phrase", "given_up"};

CALL(hidden_new) {
  lexicade_hidden_rules rules;
  TRY(lexicade_hidden_rules_init(&rules));
  rules.points = small(arguments[0]);
  rules.chances = small(arguments[1]);
  rules.miss_cost = small(arguments[2]);
  rules.span_bonus = small(arguments[3]);
  rules.tell_length = truth(arguments[4]);
  rules.skip_punctuation = truth(arguments[5]);
  rules.rounds = small(arguments[6]);
  return ok(host, lexicade_hidden_init(&host->hidden, &rules));
}

CALL(hidden_hide) {
  return ok(host, lexicade_hidden_hide(&host->hidden, arguments[0], arguments[1]));
}

CALL(hidden_hide_with) {
  return ok(host, lexicade_hidden_hide_with(&host->hidden, host->words, arguments[0], arguments[1]));
}

CALL(hidden_hide_from_computer) {
  TRY(lexicade_hidden_hide_from_computer(&host->hidden, host->words, arguments[0], arguments[1]));
  return ok(host, LEXICADE_OK);
}

CALL(hidden_guess) {
  lexicade_hidden_state state;
  TRY(lexicade_hidden_guess(&host->hidden, arguments[0]));
  TRY(lexicade_hidden_get_state(&host->hidden, &state));
  put(host, TURNS[state.status]);
  return LEXICADE_OK;
}

VIEW(hidden_give_up) { return ok(host, lexicade_hidden_give_up(&host->hidden)); }

VIEW(hidden_state) {
  lexicade_hidden_state state;
  TRY(lexicade_hidden_get_state(&host->hidden, &state));
  put(host, TURNS[state.status]);
  put_number(host, ' ', state.hider);
  put_number(host, ' ', state.turns);
  put_number(host, ' ', state.points);
  put_number(host, ' ', state.chances);
  put_optional(host, state.length);
  put_number(host, ' ', state.scores[0]);
  put_number(host, ' ', state.scores[1]);
  put_optional(host, state.leader);
  return LEXICADE_OK;
}

VIEW(hidden_match_over) {
  lexicade_hidden_state state;
  TRY(lexicade_hidden_get_state(&host->hidden, &state));
  put_flag(host, state.is_match_over);
  return LEXICADE_OK;
}

VIEW(hidden_answer) {
  lexicade_hidden_state state;
  TRY(lexicade_hidden_get_state(&host->hidden, &state));
  if (state.answer.text[0] == '\0') return LEXICADE_OK;
  put(host, state.answer.text);
  put_number(host, ' ', state.answer_start);
  put_number(host, ' ', state.answer_end);
  return LEXICADE_OK;
}

VIEW(hidden_misses) {
  size_t count;
  TRY(lexicade_hidden_misses(&host->hidden, host->room.words, LEXICADE_MAX_CHANCES, &count));
  put_words(host, count);
  return LEXICADE_OK;
}

VIEW(hidden_phrase) {
  return lexicade_hidden_phrase(&host->hidden, host->answer, LEXICADE_PHRASE_SIZE, NULL);
}

VIEW(hidden_screen) {
  return lexicade_hidden_draw(&host->hidden, LEXICADE_SCREEN_PLAIN, host->answer,
                              sizeof host->answer, NULL);
}

VIEW(hidden_save) {
  size_t size;
  TRY(lexicade_hidden_save(&host->hidden, host->room.text, LEXICADE_HIDDEN_SAVE_SIZE, &size));
  put_save(host, size);
  return LEXICADE_OK;
}

CALL(hidden_load) {
  return ok(host, lexicade_hidden_load(&host->hidden, arguments[0], unhex(arguments[0])));
}

CALL(computer_new) {
  return ok(host, lexicade_computer_init(&host->computer, number(arguments[0])));
}

CALL(computer_hide) {
  const char *phrases = is_given(arguments[0]) ? arguments[0] : lexicade_computer_english_phrases();
  return ok(host, lexicade_computer_hide(&host->computer, host->words, &host->hidden, phrases));
}

VIEW(computer_guess) {
  TRY(lexicade_computer_guess(&host->computer, host->words, &host->hidden, host->room.words));
  put_words(host, 1);
  return LEXICADE_OK;
}

CALL(hall_add) {
  return ok(host, lexicade_hall_add(&host->hall, arguments[0], (int32_t)small(arguments[1])));
}

VIEW(hall_best) {
  size_t count;
  TRY(lexicade_hall_best(&host->hall, host->room.entries, LEXICADE_MAX_BEST, &count));
  for (size_t i = 0; i < count; i++) put_entry(host, &host->room.entries[i]);
  return LEXICADE_OK;
}

VIEW(hall_latest) {
  size_t count;
  TRY(lexicade_hall_latest(&host->hall, host->room.entries, LEXICADE_MAX_LATEST, &count));
  for (size_t i = 0; i < count; i++) put_entry(host, &host->room.entries[i]);
  return LEXICADE_OK;
}

VIEW(hall_save) {
  size_t size;
  TRY(lexicade_hall_save(&host->hall, host->room.text, LEXICADE_HALL_SAVE_SIZE, &size));
  put_save(host, size);
  return LEXICADE_OK;
}

CALL(hall_load) {
  return ok(host, lexicade_hall_load(&host->hall, arguments[0], unhex(arguments[0])));
}
