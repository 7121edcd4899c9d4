/* QEMU's mps2-an386. Its UART carries the screen to a terminal, and keys back as buttons. */
#include "board.h"

#include "lexicade.h"

#define REGISTER(address) (*(volatile uint32_t *)(address))
#define UART_DATA REGISTER(0x40004000)
#define UART_STATE REGISTER(0x40004004)
#define UART_CONTROL REGISTER(0x40004008)
#define UART_CLEAR_INTERRUPTS REGISTER(0x4000400C)
#define UART_DIVIDER REGISTER(0x40004010)
#define SYSTICK_CONTROL REGISTER(0xE000E010)
#define SYSTICK_RELOAD REGISTER(0xE000E014)
#define SYSTICK_VALUE REGISTER(0xE000E018)
#define NVIC_ENABLE REGISTER(0xE000E100)
#define NVIC_UNPEND REGISTER(0xE000E280)
#define COPROCESSOR_ACCESS REGISTER(0xE000ED88)

enum {
  UART_TX = 1,
  UART_RX = 2,
  UART_RX_INTERRUPT = 8,
  UART_RX_IRQ = 1,
  SYSTICK_ON_CPU_CLOCK = 5,
  FPU_ACCESS = 0xF << 20,
  CLOCK_HZ = 25000000,
};

static void send_byte(char byte) {
  while (UART_STATE & UART_TX) {
  }
  UART_DATA = (uint8_t)byte;
}

static void send(const char *text) {
  while (*text) send_byte(*text++);
}

static char receive(void) {
  while (!(UART_STATE & UART_RX)) {
    __asm__ volatile("wfi");
    UART_CLEAR_INTERRUPTS = UART_RX;
    NVIC_UNPEND = UART_RX_IRQ;
  }
  return (char)UART_DATA;
}

static void send_row(const cell *row) {
  send("|");
  for (const cell *at = row; at < row + COLUMNS; at++) {
    if (at->is_inverse) send("\x1B[7m");
    send_byte(at->character ? at->character : ' ');
    if (at->is_inverse) send("\x1B[0m");
  }
  send("|\r\n");
}

void board_show(const screen *frame) {
  send("\x1B[H+---------------------+\r\n");
  for (int row = 0; row < ROWS; row++) send_row(frame->cells[row]);
  send("+---------------------+\r\nArrows or WASD, Enter for OK\r\n");
}

button board_wait(void) {
  for (char previous = 0, key;; previous = key) {
    key = receive();
    /* An arrow key sends ESC [ or ESC O, and then a letter from A to D. */
    bool is_arrow = previous == '[' || previous == 'O';
    if (key == 'w' || (is_arrow && key == 'A')) return BUTTON_UP;
    if (key == 's' || (is_arrow && key == 'B')) return BUTTON_DOWN;
    if (key == 'd' || (is_arrow && key == 'C')) return BUTTON_RIGHT;
    if (key == 'a' || (is_arrow && key == 'D')) return BUTTON_LEFT;
    if (key == '\r' || key == ' ') return BUTTON_OK;
  }
}

uint32_t board_ticks(void) { return SYSTICK_VALUE; }

static void halt(void) {
  send("\r\nThe handheld has stopped.\r\n");
  for (;;) __asm__ volatile("wfi");
}

/* LEXICADE_PANIC=hook has the library call this. */
void lexicade_panic_hook(void) { halt(); }

_Noreturn void reset(void) {
  /* Code for the hard-float ABI may use the FPU's registers, even with no floats in it. */
  COPROCESSOR_ACCESS |= FPU_ACCESS;
  /* A byte that arrives ends `wfi`. With interrupts off, it needs no handler. */
  __asm__ volatile("dsb; isb; cpsid i" ::: "memory");
  NVIC_ENABLE = UART_RX_IRQ;
  UART_DIVIDER = CLOCK_HZ / 115200;
  UART_CONTROL = UART_TX | UART_RX | UART_RX_INTERRUPT;
  SYSTICK_RELOAD = 0xFFFFFF;
  SYSTICK_CONTROL = SYSTICK_ON_CPU_CLOCK;
  send("\x1B[2J");
  run();
}

/* Reset, NMI and hard fault. The linker script puts the stack pointer before them. */
__attribute__((section(".vectors"), used)) static void (*const vectors[])(void) = {reset, halt, halt};
