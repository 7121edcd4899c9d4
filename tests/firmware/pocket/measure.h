/* Prints the status, stack and timer ticks of a call. */
#include "lexicade.h"
#include "terminal.h"

#define REGISTER(address) (*(volatile uint32_t *)(address))
#define TIMER_START REGISTER(0x40008000)
#define TIMER_CAPTURE REGISTER(0x40008040)
#define TIMER_BIT_MODE REGISTER(0x40008508)
#define TIMER_PRESCALER REGISTER(0x40008510)
#define TIMER_CAPTURED REGISTER(0x40008540)
#define PAINT 0xC5C5C5C5
#define NOW() (TIMER_CAPTURE = 1, TIMER_CAPTURED)

/* A macro, since a function would have its own frame in the paint. */
#define MEASURE(name, ...)                                                 \
  do {                                                                     \
    volatile uint32_t *top, *deepest = bss_end;                            \
    __asm__ volatile("mov %0, sp" : "=r"(top));                            \
    for (volatile uint32_t *at = bss_end; at < top; at++) *at = PAINT;     \
    uint32_t before = NOW();                                               \
    lexicade_status status = lexicade_##name(__VA_ARGS__);                 \
    uint32_t ticks = NOW() - before;                                       \
    while (deepest < top && *deepest == PAINT) deepest++;                  \
    report(#name, status, (top - deepest) * 4, ticks);                     \
  } while (0)

extern uint32_t bss_end[];

static const char *scene;

static void report(const char *name, lexicade_status status, int32_t stack, uint32_t ticks) {
  print(scene);
  print(" ");
  print(name);
  print_number(" ", (int32_t)status);
  print_number(" ", stack);
  print_number(" ", (int32_t)ticks);
  print("\n");
}

static void start_timer(void) {
  TIMER_BIT_MODE = 3;
  TIMER_PRESCALER = 0;
  TIMER_START = 1;
}
