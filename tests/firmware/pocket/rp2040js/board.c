/* For rp2040js alone. A real RP2040 needs a boot stage and clocks, and writes flash through its ROM. */
#include "board.h"

#define UART_DATA (*(volatile uint32_t *)0x40034000)
#define UART_FLAGS (*(volatile uint32_t *)0x40034018)

enum { NOTHING_RECEIVED = 1 << 4, SEED = 2040 };

void board_init(void) {}

void board_send(char byte) { UART_DATA = (uint8_t)byte; }

char board_receive(void) {
  while (UART_FLAGS & NOTHING_RECEIVED) __asm__ volatile("wfi");
  return (char)UART_DATA;
}

uint32_t board_random(void) { return SEED; }

void board_erase(volatile uint32_t *page) {
  for (int at = 0; at < PAGE_WORDS; at++) page[at] = UINT32_MAX;
}

void board_write(volatile uint32_t *place, uint32_t word) { *place &= word; }
