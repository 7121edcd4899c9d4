/* A picture of 128 by 64 pixels, and the SSD1306 that shows it. */
#ifndef DISPLAY_H
#define DISPLAY_H

#include <stdint.h>

enum { WIDTH = 128, HEIGHT = 64, CHARACTER_WIDTH = 6 };

/* As the display holds it: a byte is a column of eight pixels, with the top one in the lowest bit. */
typedef struct {
  uint8_t pages[HEIGHT / 8][WIDTH];
} frame;

void display_init(void);
void display_show(const frame *picture);

void clear(frame *picture);
/* Drawing inverts pixels, so what is drawn on a box comes out dark. It is cut off at the edges. */
void draw_box(frame *picture, int x, int y, int width, int height);
/* A small letter is drawn as its capital. */
void draw_character(frame *picture, int x, int y, int scale, char character);
/* These return the x at which more would follow. */
int draw_text(frame *picture, int x, int y, const char *text);
int draw_number(frame *picture, int x, int y, uint32_t number, int least_digits);

#endif
