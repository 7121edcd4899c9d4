/* Text over the UART. */
#ifndef TERMINAL_H
#define TERMINAL_H

#include <stddef.h>
#include <stdint.h>

void print(const char *text);
void print_number(const char *label, int32_t number);
/* Reads and echoes a line of printable ASCII that isn't empty. Keys that don't fit ring the bell. */
void read_line(char *line, size_t capacity);

#endif
