/* An nRF51 with the micro:bit's pins: the UART at 115,200 baud, the random generator and the flash.
 * The badge has its display on the I2C pins, buttons A and B, and a third from pin 16 to the ground. */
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
#define CRYSTAL_START REGISTER(0x40000000)
#define I2C_START REGISTER(0x40003008)
#define I2C_STOP REGISTER(0x40003014)
#define I2C_STOPPED REGISTER(0x40003104)
#define I2C_SENT REGISTER(0x4000311C)
#define I2C_ENABLE REGISTER(0x40003500)
#define I2C_CLOCK_PIN REGISTER(0x40003508)
#define I2C_DATA_PIN REGISTER(0x4000350C)
#define I2C_TX REGISTER(0x4000351C)
#define I2C_FREQUENCY REGISTER(0x40003524)
#define I2C_ADDRESS REGISTER(0x40003588)
#define CLOCK_START REGISTER(0x40008000)
#define CLOCK_CAPTURE REGISTER(0x40008040)
#define CLOCK_BIT_MODE REGISTER(0x40008508)
#define CLOCK_PRESCALER REGISTER(0x40008510)
#define CLOCK_CAPTURED REGISTER(0x40008540)
#define ALARM_START REGISTER(0x40009000)
#define ALARM_RUNG REGISTER(0x40009140)
#define ALARM_SHORTCUTS REGISTER(0x40009200)
#define ALARM_INTERRUPTS REGISTER(0x40009304)
#define ALARM_PRESCALER REGISTER(0x40009510)
#define ALARM_PERIOD REGISTER(0x40009540)
#define PINS_IN REGISTER(0x50000510)
#define PIN_SETUP(pin) REGISTER(0x50000700 + 4 * (pin))
#define INTERRUPT_ENABLE REGISTER(0xE000E100)
#define INTERRUPT_FORGET REGISTER(0xE000E280)

enum { TX_PIN = 24, RX_PIN = 25, BAUD_115200 = 0x01D7E000, UART_ON = 4 };
enum { READING, WRITING, ERASING };
enum { CLOCK_PIN = 0, DATA_PIN = 30, I2C_400_KHZ = 0x06680000, I2C_ON = 5 };
enum { NEXT_PIN = 17, DIAL_PIN = 26, OK_PIN = 16, PULL_UP = 3 << 2, OPEN_DRAIN = 6 << 8 };
enum { DIVIDE_BY_512 = 9, COUNT_32_BITS = 3, RESTART = 1, ON_COMPARE = 1 << 16, ALARM_INTERRUPT = 1 << 9 };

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

static void start_timers(void) {
  CRYSTAL_START = 1;
  CLOCK_BIT_MODE = COUNT_32_BITS;
  CLOCK_PRESCALER = DIVIDE_BY_512;
  CLOCK_START = 1;
  /* A masked interrupt ends a nap, and needs no handler. */
  __asm__ volatile("cpsid i");
  ALARM_PRESCALER = DIVIDE_BY_512;
  ALARM_PERIOD = TICKS_PER_SECOND / 100;
  ALARM_SHORTCUTS = RESTART;
  ALARM_INTERRUPTS = ON_COMPARE;
  INTERRUPT_ENABLE = ALARM_INTERRUPT;
  ALARM_START = 1;
}

void board_init_badge(void) {
  PIN_SETUP(NEXT_PIN) = PULL_UP;
  PIN_SETUP(DIAL_PIN) = PULL_UP;
  PIN_SETUP(OK_PIN) = PULL_UP;
  PIN_SETUP(CLOCK_PIN) = PULL_UP | OPEN_DRAIN;
  PIN_SETUP(DATA_PIN) = PULL_UP | OPEN_DRAIN;
  I2C_CLOCK_PIN = CLOCK_PIN;
  I2C_DATA_PIN = DATA_PIN;
  I2C_FREQUENCY = I2C_400_KHZ;
  I2C_ENABLE = I2C_ON;
  start_timers();
}

void board_i2c_write(uint8_t address, uint8_t first, const uint8_t *bytes, size_t size) {
  I2C_ADDRESS = address;
  I2C_TX = first;
  I2C_START = 1;
  for (await(&I2C_SENT); size > 0; size--) {
    I2C_TX = *bytes++;
    await(&I2C_SENT);
  }
  I2C_STOP = 1;
  await(&I2C_STOPPED);
}

uint32_t board_buttons(void) {
  uint32_t down = ~PINS_IN;
  return (down >> NEXT_PIN & 1) * BUTTON_NEXT + (down >> DIAL_PIN & 1) * BUTTON_DIAL + (down >> OK_PIN & 1) * BUTTON_OK;
}

uint32_t board_ticks(void) {
  CLOCK_CAPTURE = 1;
  return CLOCK_CAPTURED;
}

void board_nap(void) {
  ALARM_RUNG = 0;
  while (!ALARM_RUNG) {
    INTERRUPT_FORGET = ALARM_INTERRUPT;
    if (!ALARM_RUNG) __asm__ volatile("wfi");
  }
}
