#include "display.h"

#include "board.h"
#include "font.h"

enum { ADDRESS = 0x3C, COMMANDS = 0x00, PIXELS = 0x40 };

void display_init(void) {
  static const uint8_t commands[] = {
      0x8D, 0x14, /* Turns the charge pump on. */
      0x20, 0x00, /* Bytes go along each page, and then on to the next. */
      0xA1, 0xC8, /* The first byte is at the top left, as most modules are mounted. */
      0xAF,       /* Turns the display on. */
  };
  board_i2c_write(ADDRESS, COMMANDS, commands, sizeof commands);
}

void display_show(const frame *picture) {
  /* A reset of the chip may have left the display in the middle of a frame. */
  static const uint8_t whole_screen[] = {0x21, 0, WIDTH - 1, 0x22, 0, HEIGHT / 8 - 1};
  board_i2c_write(ADDRESS, COMMANDS, whole_screen, sizeof whole_screen);
  board_i2c_write(ADDRESS, PIXELS, (const uint8_t *)picture, sizeof *picture);
}

void clear(frame *picture) { __builtin_memset(picture, 0, sizeof *picture); }

void draw_box(frame *picture, int x, int y, int width, int height) {
  for (int row = y; row < y + height && row < HEIGHT; row++) {
    for (int column = x; column < x + width && column < WIDTH; column++) {
      picture->pages[row >> 3][column] ^= (uint8_t)(1 << (row & 7));
    }
  }
}

static void draw_glyph(frame *picture, int x, int y, int scale, const struct glyph *shape) {
  for (int column = 0; column < GLYPH_WIDTH; column++) {
    for (int row = 0; row < GLYPH_HEIGHT; row++) {
      if (shape->columns[column] >> row & 1) draw_box(picture, x + column * scale, y + row * scale, scale, scale);
    }
  }
}

void draw_character(frame *picture, int x, int y, int scale, char character) {
  int capital = character >= 'a' ? character - 'a' + 'A' : character;
  for (const struct glyph *shape = font; shape < font + sizeof font / sizeof *font; shape++) {
    if (shape->character == capital) draw_glyph(picture, x, y, scale, shape);
  }
}

int draw_text(frame *picture, int x, int y, const char *text) {
  for (; *text; text++, x += CHARACTER_WIDTH) draw_character(picture, x, y, 1, *text);
  return x;
}

int draw_number(frame *picture, int x, int y, uint32_t number, int least_digits) {
  char text[11], *first = text + sizeof text - 1;
  *first = '\0';
  for (; number > 0 || least_digits > 0; number /= 10, least_digits--) *--first = (char)('0' + number % 10);
  return draw_text(picture, x, y, first);
}
