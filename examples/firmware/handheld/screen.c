#include "screen.h"

int text_length(const char *text) {
  int length = 0;
  while (text[length]) length++;
  return length;
}

void pen_character(pen *at, char character, bool is_inverse) {
  if (at->row < ROWS && at->column < COLUMNS) {
    at->frame->cells[at->row][at->column++] = (cell){character, is_inverse};
  }
}

void pen_text(pen *at, const char *text) {
  while (*text) pen_character(at, *text++, false);
}

static void pen_digits(pen *at, uint32_t number) {
  if (number >= 10) pen_digits(at, number / 10);
  pen_character(at, (char)('0' + number % 10), false);
}

void pen_number(pen *at, const char *label, int32_t number) {
  pen_text(at, label);
  if (number < 0) pen_text(at, "-");
  pen_digits(at, number < 0 ? 0 - (uint32_t)number : (uint32_t)number);
}

void pen_word(pen *at, const char *word) {
  lexicade_word upper;
  if (lexicade_word_upper(word, &upper) == LEXICADE_OK) pen_text(at, upper.text);
}

/* A row ends after a space, unless the rest of the text would then not fit. */
static int row_length(const char *text, int rows_after) {
  int rest = text_length(text);
  if (rest <= COLUMNS) return rest;
  for (int length = COLUMNS; length > 0 && rest - length <= rows_after * COLUMNS; length--) {
    if (text[length - 1] == ' ') return length;
  }
  return COLUMNS;
}

void pen_paragraph(pen at, int rows, const char *text, span marked) {
  for (int index = 0; rows-- > 0; at.row++, at.column = 0) {
    for (int end = index + row_length(text + index, rows); index < end; index++) {
      pen_character(&at, text[index], marked.start <= index && index < marked.end);
    }
  }
}

button screen_ask(const screen *frame) {
  board_show(frame);
  return board_wait();
}

int screen_choose(const screen *frame, const char *const *items, int count) {
  for (int chosen = 0;;) {
    screen menu = *frame;
    for (int item = 0; item < count; item++) {
      pen at = {&menu, 2 + item, 0};
      pen_text(&at, item == chosen ? "> " : "  ");
      pen_text(&at, items[item]);
    }
    button pressed = screen_ask(&menu);
    if (pressed == BUTTON_OK) return chosen;
    if (pressed == BUTTON_DOWN) chosen = (chosen + 1) % count;
    if (pressed == BUTTON_UP) chosen = (chosen + count - 1) % count;
  }
}

bool accepted(lexicade_status status) {
  if (status == LEXICADE_OK) return true;
  screen frame = {0};
  pen_paragraph((pen){&frame, 1, 0}, 5, lexicade_status_message(status), (span){0, 0});
  pen_text(&(pen){&frame, 7, 0}, "Press any button");
  screen_ask(&frame);
  return false;
}
