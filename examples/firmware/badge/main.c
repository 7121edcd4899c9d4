/* The day's puzzle on a badge with three buttons. NEXT picks a letter, DIAL turns it, and OK plays
 * the word or, if none is dialled, opens the menu. */
#include "board.h"
#include "screens.h"

enum { NEW_DAY = 0 };

/* Waits for a button to go down, or for midnight. Looking only after each nap ignores a bounce. */
static uint32_t wait_for_button(wall_clock *time) {
  lexicade_date today = clock_date(time);
  for (uint32_t held = board_buttons(); clock_date(time) == today; clock_run(time)) {
    board_nap();
    uint32_t before = held;
    held = board_buttons();
    if (held != 0 && before == 0) return held;
  }
  return NEW_DAY;
}

static const char *notice_of(lexicade_status status) {
  switch (status) {
    case LEXICADE_OK: return NULL;
    case LEXICADE_ERROR_NO_SUCH_DAY: return "No puzzle that day";
    case LEXICADE_ERROR_NOTHING_TO_UNDO: return "Nothing to undo";
    case LEXICADE_ERROR_ROUND_OVER: return "The round is over";
    case LEXICADE_ERROR_NO_HINT: return "No hint from here";
    default: return "That failed";
  }
}

/* Returns once the clock is at a day that has a puzzle, which is then open. */
static void set_clock(game *badge, wall_clock *time) {
  const char *notice = NULL;
  for (uint32_t field = YEAR;;) {
    show_clock(&badge->room.picture, time, field, notice);
    uint32_t button = wait_for_button(time);
    if (button == BUTTON_NEXT) field = (field + 1) % CLOCK_FIELDS;
    if (button == BUTTON_DIAL) clock_dial(time, field);
    notice = button == BUTTON_OK ? notice_of(game_open(badge, clock_date(time))) : NULL;
    if (button == BUTTON_OK && !notice) return;
  }
}

static uint32_t choose(frame *picture, wall_clock *time) {
  for (uint32_t item = BACK;;) {
    show_menu(picture, item);
    uint32_t button = wait_for_button(time);
    if (button == BUTTON_OK) return item;
    if (button == BUTTON_NEXT) item = (item + 1) % MENU_ITEMS;
    if (button == BUTTON_DIAL) item = (item + MENU_ITEMS - 1) % MENU_ITEMS;
  }
}

static lexicade_status use_menu(game *badge, wall_clock *time) {
  uint32_t item = choose(&badge->room.picture, time);
  lexicade_date today = clock_date(time);
  switch (item) {
    case HINT: return game_hint(badge, today);
    case UNDO: return game_undo(badge, today);
    case GIVE_UP: return game_give_up(badge, today);
    case TODAY: return game_open(badge, today);
    case SEND_RESULT: return game_send_result(badge);
    case SEND_RECORD: return game_send_record(badge);
    case SET_CLOCK: set_clock(badge, time);
  }
  return LEXICADE_OK;
}

static lexicade_status obey(game *badge, wall_clock *time, uint32_t button) {
  const lexicade_morph_state *round = &badge->round;
  /* A round that is under way at midnight stays, since it still counts if it is finished that day. */
  bool is_under_way = !round->is_over && round->moves + round->hints > 0;
  if (button == NEW_DAY && !is_under_way) return game_open(badge, clock_date(time));
  if (button == BUTTON_OK) return game_has_draft(badge) ? game_play(badge, clock_date(time)) : use_menu(badge, time);
  if (button == BUTTON_NEXT) game_next_place(badge);
  if (button == BUTTON_DIAL && !round->is_over) game_dial(badge);
  return LEXICADE_OK;
}

int main(void) {
  static game badge;
  static wall_clock time;
  board_init_badge();
  display_init();
  if (game_init(&badge) != LEXICADE_OK) return 1;
  clock_init(&time, badge.round.date != 0 ? badge.round.date : LEXICADE_FIRST_DAY);
  set_clock(&badge, &time);
  for (lexicade_status status = LEXICADE_OK;;) {
    show_round(&badge, notice_of(status));
    status = obey(&badge, &time, wait_for_button(&time));
  }
}
