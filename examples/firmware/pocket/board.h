/* All that the game needs of a chip. */
#ifndef BOARD_H
#define BOARD_H

#include <stdint.h>

enum { PAGE_WORDS = 256 };

void board_init(void);
void board_send(char byte);
/* Waits for a byte. */
char board_receive(void);
uint32_t board_random(void);
/* Sets every bit of a page of flash. */
void board_erase(volatile uint32_t *page);
/* Programs a word of flash that is erased. */
void board_write(volatile uint32_t *place, uint32_t word);

#endif
