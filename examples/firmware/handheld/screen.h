/* Drawing text, and the dialogues that both games use. Whatever doesn't fit is left out. */
#ifndef SCREEN_H
#define SCREEN_H

#include "board.h"
#include "lexicade.h"

/* A place to write at, which moves on with what is written. */
typedef struct {
  screen *frame;
  int row, column;
} pen;

/* The characters from `start` up to `end`. */
typedef struct {
  int start, end;
} span;

void pen_character(pen *at, char character, bool is_inverse);
void pen_text(pen *at, const char *text);
void pen_number(pen *at, const char *label, int32_t number);

/* A word in capitals. */
void pen_word(pen *at, const char *word);

/* Wraps text over `rows` rows, with a stretch of it inverse. */
void pen_paragraph(pen at, int rows, const char *text, span marked);

/* Shows a frame, and waits for a button. */
button screen_ask(const screen *frame);

/* Adds a list to the frame from its third row on, and gives the index of the item chosen. */
int screen_choose(const screen *frame, const char *const *items, int count);

/* Whether a call succeeded. If it did not, the player has been shown why. */
bool accepted(lexicade_status status);

int text_length(const char *text);

#endif
