/* The hardware. To move the handheld to a real board, rewrite board.c and the linker script. */
#ifndef BOARD_H
#define BOARD_H

#include <stdbool.h>
#include <stdint.h>

enum { COLUMNS = 21, ROWS = 8 };

typedef enum { BUTTON_UP, BUTTON_DOWN, BUTTON_LEFT, BUTTON_RIGHT, BUTTON_OK } button;

/* One ASCII character of the display. A zeroed cell is blank. */
typedef struct {
  char character;
  bool is_inverse;
} cell;

typedef struct {
  cell cells[ROWS][COLUMNS];
} screen;

void board_show(const screen *frame);

/* Sleeps until a button is pressed. */
button board_wait(void);

/* A fast counter. When a person presses a button, its value is as good as random. */
uint32_t board_ticks(void);

/* The program, which starts once the board is ready. */
_Noreturn void run(void);

#endif
