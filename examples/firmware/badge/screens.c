#include "screens.h"

enum { LINE = 8, LAST_LINE = HEIGHT - LINE, TILE = 22, TILE_STEP = 25, TILES_TOP = 26 };

static int length_of(const char *text) {
  int length = 0;
  while (text[length]) length++;
  return length;
}

static int centred(int width) { return (WIDTH - width) >> 1; }

static void draw_centred(frame *picture, int y, const char *text) {
  draw_text(picture, centred(length_of(text) * CHARACTER_WIDTH), y, text);
}

static int draw_figure(frame *picture, int x, int y, const char *label, uint32_t number) {
  return draw_number(picture, draw_text(picture, x, y, label), y, number, 1);
}

static void draw_heading(frame *picture, const game *badge) {
  const lexicade_morph_state *round = &badge->round;
  draw_figure(picture, 0, 0, "#", round->number);
  draw_figure(picture, WIDTH - 10 * CHARACTER_WIDTH, 0, "Streak ", badge->totals.streak);
  draw_box(picture, 0, LINE + 1, WIDTH, 1);
  int x = centred((2 * length_of(round->start.text) + 3) * CHARACTER_WIDTH);
  x = draw_text(picture, x, 2 * LINE, round->start.text);
  draw_text(picture, draw_text(picture, x, 2 * LINE, " > "), 2 * LINE, round->target.text);
}

/* A letter that the target has in the same place is on a filled tile. The dial is at the underlined one. */
static void draw_tiles(frame *picture, const game *badge) {
  int x = centred(length_of(badge->draft.text) * TILE_STEP - (TILE_STEP - TILE));
  for (uint32_t place = 0; badge->draft.text[place]; place++, x += TILE_STEP) {
    char letter = badge->draft.text[place];
    draw_box(picture, x, TILES_TOP, TILE, TILE);
    if (letter != badge->round.target.text[place]) draw_box(picture, x + 1, TILES_TOP + 1, TILE - 2, TILE - 2);
    draw_character(picture, x + 6, TILES_TOP + 4, 2, letter);
    if (place == badge->place && !badge->round.is_over) draw_box(picture, x, TILES_TOP + TILE + 2, TILE, 2);
  }
}

static void draw_standing(frame *picture, const lexicade_morph_state *round) {
  const char *label = !round->is_over ? "Moves " : round->status == LEXICADE_ROUND_WON ? "Won in " : "Lost at ";
  draw_figure(picture, 0, LAST_LINE, label, round->moves);
  draw_figure(picture, WIDTH - 6 * CHARACTER_WIDTH, LAST_LINE, "Par ", round->par);
}

void show_round(game *badge, const char *notice) {
  frame *picture = &badge->room.picture;
  clear(picture);
  draw_heading(picture, badge);
  draw_tiles(picture, badge);
  if (notice) {
    draw_centred(picture, LAST_LINE, notice);
  } else {
    draw_standing(picture, &badge->round);
  }
  display_show(picture);
}

void show_menu(frame *picture, uint32_t chosen) {
  static const char *const items[MENU_ITEMS] = {
      "Back", "Hint", "Undo", "Give up", "Today", "Send result", "Send record", "Set clock",
  };
  clear(picture);
  for (int item = 0; item < MENU_ITEMS; item++) draw_text(picture, 2 * CHARACTER_WIDTH, item * LINE, items[item]);
  draw_text(picture, 0, (int)chosen * LINE, ">");
  display_show(picture);
}

void show_clock(frame *picture, const wall_clock *time, uint32_t chosen, const char *notice) {
  static const char after[CLOCK_FIELDS][2] = {"-", "-", " ", ":", ""};
  clear(picture);
  draw_centred(picture, 0, "Set the clock");
  int x = centred(16 * CHARACTER_WIDTH);
  for (uint32_t field = 0; field < CLOCK_FIELDS; field++) {
    int end = draw_number(picture, x, 3 * LINE, time->fields[field], 2);
    if (field == chosen) draw_box(picture, x, 4 * LINE + 1, end - x - 1, 2);
    x = draw_text(picture, end, 3 * LINE, after[field]);
  }
  if (notice) draw_centred(picture, LAST_LINE, notice);
  display_show(picture);
}
