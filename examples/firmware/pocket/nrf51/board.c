/* An nRF51 with the micro:bit's pins: the UART at 115,200 baud, the random generator and the flash. */
#include "board.h"

#define REGISTER(address) (*(volatile uint32_t *)(address))
#define UART_START_RX REGISTER(0x40002000)
#define UART_START_TX REGISTER(0x40002008)
#define UART_RX_READY REGISTER(0x40002108)
#define UART_TX_READY REGISTER(0x4000211C)
#define UART_ENABLE REGISTER(0x40002500)
#define UART_TX_PIN REGISTER(0x4000250C)
#define UART_RX_PIN REGISTER(0x40002514)
#define UART_RX REGISTER(0x40002518)
#define UART_TX REGISTER(0x4000251C)
#define UART_BAUD_RATE REGISTER(0x40002524)
#define RANDOM_START REGISTER(0x4000D000)
#define RANDOM_STOP REGISTER(0x4000D004)
#define RANDOM_READY REGISTER(0x4000D100)
#define RANDOM_VALUE REGISTER(0x4000D508)
#define FLASH_READY REGISTER(0x4001E400)
#define FLASH_MODE REGISTER(0x4001E504)
#define FLASH_ERASE_PAGE REGISTER(0x4001E508)

enum { TX_PIN = 24, RX_PIN = 25, BAUD_115200 = 0x01D7E000, UART_ON = 4 };
enum { READING, WRITING, ERASING };

static void await(volatile uint32_t *event) {
  while (!*event) {
  }
  *event = 0;
}

void board_init(void) {
  UART_TX_PIN = TX_PIN;
  UART_RX_PIN = RX_PIN;
  UART_BAUD_RATE = BAUD_115200;
  UART_ENABLE = UART_ON;
  UART_START_TX = 1;
  UART_START_RX = 1;
}

void board_send(char byte) {
  UART_TX = (uint8_t)byte;
  await(&UART_TX_READY);
}

char board_receive(void) {
  await(&UART_RX_READY);
  return (char)UART_RX;
}

uint32_t board_random(void) {
  uint32_t number = 0;
  RANDOM_START = 1;
  for (int byte = 0; byte < 4; byte++) {
    await(&RANDOM_READY);
    number = number << 8 | RANDOM_VALUE;
  }
  RANDOM_STOP = 1;
  return number;
}

static void change_flash(uint32_t mode, volatile uint32_t *place, uint32_t word) {
  FLASH_MODE = mode;
  *place = word;
  while (!FLASH_READY) {
  }
  FLASH_MODE = READING;
}

void board_erase(volatile uint32_t *page) { change_flash(ERASING, &FLASH_ERASE_PAGE, (uintptr_t)page); }

void board_write(volatile uint32_t *place, uint32_t word) { change_flash(WRITING, place, word); }
