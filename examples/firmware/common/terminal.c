#include "terminal.h"

#include "board.h"

void print(const char *text) {
  for (; *text; text++) {
    if (*text == '\n') board_send('\r');
    board_send(*text);
  }
}

static void print_digits(uint32_t number) {
  if (number >= 10) print_digits(number / 10);
  board_send((char)('0' + number % 10));
}

void print_number(const char *label, int32_t number) {
  print(label);
  if (number < 0) board_send('-');
  print_digits(number < 0 ? -(uint32_t)number : (uint32_t)number);
}

void read_line(char *line, size_t capacity) {
  size_t length = 0;
  for (;;) {
    char key = board_receive();
    if (key == '\r' || key == '\n') {
      if (length > 0) break;
    } else if ((key == '\b' || key == '\x7F') && length > 0) {
      length--;
      print("\b \b");
    } else if (key >= ' ' && key <= '~' && length + 1 < capacity) {
      board_send(line[length++] = key);
    } else {
      board_send('\a');
    }
  }
  line[length] = '\0';
  print("\n");
}
