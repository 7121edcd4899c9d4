/* All that the games need of a chip. */
#ifndef BOARD_H
#define BOARD_H

#include <stddef.h>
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

/* Only the badge needs the rest. */
enum { BUTTON_NEXT = 1, BUTTON_DIAL = 2, BUTTON_OK = 4 };
enum { TICKS_PER_SECOND = 31250 };

void board_init_badge(void);
/* Sends `first` and then the bytes, as one message. */
void board_i2c_write(uint8_t address, uint8_t first, const uint8_t *bytes, size_t size);
/* The sum of those that are down. */
uint32_t board_buttons(void);
/* It goes round after 38 hours. */
uint32_t board_ticks(void);
/* Sleeps until the next hundredth of a second. */
void board_nap(void);

#endif
