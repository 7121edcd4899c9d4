#include "game.h"

#include "board.h"
#include "days.h"
#include "terminal.h"

static lexicade_status load(void *daily, const void *save, size_t size) {
  return lexicade_daily_load(daily, 1, save, size);
}

static void look_at_round(game *badge) {
  lexicade_daily_get_morph(&badge->daily, &badge->room.copy);
  lexicade_morph_get_state(&badge->room.copy, &badge->round);
  badge->draft = badge->round.current;
}

/* Follows every call that may change the game, and passes its status on. */
static lexicade_status keep(game *badge, lexicade_date today, lexicade_status status) {
  lexicade_daily_state state;
  size_t size;
  if (status != LEXICADE_OK) return status;
  look_at_round(badge);
  lexicade_daily_totals(&badge->daily, today, &badge->totals);
  lexicade_daily_get_state(&badge->daily, &state);
  if (!state.is_unsaved) return LEXICADE_OK;
  status = lexicade_daily_save(&badge->daily, badge->room.save, LARGEST_SAVE, &size);
  if (status == LEXICADE_OK) store_append(&badge->saves, badge->room.save, size);
  return status;
}

lexicade_status game_init(game *badge) {
  /* The table was made by this build, so it needs no verifying. */
  lexicade_status status = lexicade_words_trusted(&badge->words, table, TABLE_SIZE);
  if (status != LEXICADE_OK) return status;
  lexicade_solver_init(&badge->solver, &badge->words, badge->room.scratch, sizeof badge->room.scratch);
  lexicade_daily_init(&badge->daily, 1, LEXICADE_SERIES_CALENDAR);
  store_open(&badge->saves, load, &badge->daily);
  look_at_round(badge);
  return LEXICADE_OK;
}

void game_next_place(game *badge) {
  badge->draft = badge->round.current;
  if (badge->draft.text[++badge->place] == '\0') badge->place = 0;
}

void game_dial(game *badge) {
  char *letter = &badge->draft.text[badge->place];
  lexicade_bool is_word = false;
  for (int turn = 0; turn < 26 && !is_word; turn++) {
    *letter = *letter == 'z' ? 'a' : (char)(*letter + 1);
    lexicade_words_is_playable(&badge->words, badge->draft.text, &is_word);
  }
}

bool game_has_draft(const game *badge) {
  return badge->draft.text[badge->place] != badge->round.current.text[badge->place];
}

lexicade_status game_open(game *badge, lexicade_date today) {
  badge->place = 0;
  badge->draft = badge->round.current;
  return keep(badge, today, lexicade_daily_open(&badge->daily, &badge->solver, days, today));
}

lexicade_status game_play(game *badge, lexicade_date today) {
  return keep(badge, today, lexicade_daily_play(&badge->daily, &badge->words, badge->draft.text, today));
}

lexicade_status game_hint(game *badge, lexicade_date today) {
  lexicade_word hint;
  lexicade_status status = keep(badge, today, lexicade_daily_hint(&badge->daily, &badge->solver, today, &hint));
  if (status != LEXICADE_OK) return status;
  badge->draft = hint;
  for (badge->place = 0; !game_has_draft(badge);) badge->place++;
  return LEXICADE_OK;
}

lexicade_status game_undo(game *badge, lexicade_date today) {
  return keep(badge, today, lexicade_daily_undo(&badge->daily));
}

lexicade_status game_give_up(game *badge, lexicade_date today) {
  return keep(badge, today, lexicade_daily_give_up(&badge->daily, today));
}

lexicade_status game_send_result(game *badge) {
  lexicade_daily_get_morph(&badge->daily, &badge->room.copy);
  lexicade_status status = lexicade_morph_share(&badge->room.copy, badge->room.text, sizeof badge->room.text, NULL);
  if (status != LEXICADE_OK) return status;
  print(badge->room.text);
  print("\n\n");
  return LEXICADE_OK;
}

lexicade_status game_send_record(game *badge) {
  static const char digits[] = "0123456789abcdef";
  size_t size;
  lexicade_status status =
      lexicade_daily_export_record(&badge->daily, badge->room.record, sizeof badge->room.record, &size);
  if (status != LEXICADE_OK) return status;
  for (size_t at = 0; at < size; at++) {
    board_send(digits[badge->room.record[at] >> 4]);
    board_send(digits[badge->room.record[at] & 0xF]);
  }
  print("\n\n");
  return LEXICADE_OK;
}
