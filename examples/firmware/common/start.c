/* From reset to main, on any Cortex-M0. */
#include "board.h"

extern uint32_t bss_start[], bss_end[];

int main(void);

static void halt(void) {
  for (;;) __asm__ volatile("wfi");
}

void reset(void) {
  for (uint32_t *word = bss_start; word < bss_end; word++) *word = 0;
  board_init();
  main();
  halt();
}

/* Reset, NMI and hard fault. The linker script puts the stack pointer before them. */
__attribute__((section(".vectors"), used)) static void (*const vectors[])(void) = {reset, halt, halt};
