// Through semihosting, Serial reads the file typed.txt and prints. At its end, QEMU exits.
#include "Arduino.h"

enum Call { OPEN = 1, WRITE_BYTE = 3, READ = 6, EXIT = 0x18 };
enum Ending : uintptr_t { FAULT = 0x20023, SUCCESS = 0x20026 };

#ifdef __riscv
// QEMU knows the call by these three instructions, uncompressed and in one page.
__attribute__((naked, noipa, aligned(16))) static uintptr_t semihost(Call, const void *) {
  asm(".option push; .option norvc; slli x0, x0, 0x1f; ebreak; srai x0, x0, 7; .option pop; ret");
}
#else
static uintptr_t semihost(Call call, const void *argument) {
  register uintptr_t r0 asm("r0") = call;
  register const void *r1 asm("r1") = argument;
  asm volatile("bkpt 0xAB" : "+r"(r0) : "r"(r1) : "memory");
  return r0;
}
#endif

static void end(Ending ending) { semihost(EXIT, reinterpret_cast<void *>(ending)); }

HardwareSerial Serial;
static uintptr_t typed;
static bool hasArrived;

// Every other look finds nothing, so that lines arrive in pieces.
int HardwareSerial::available() { return hasArrived = !hasArrived; }

int HardwareSerial::read() {
  uint8_t byte = 0;
  const uintptr_t request[] = {typed, reinterpret_cast<uintptr_t>(&byte), 1};
  if (semihost(READ, request) != 0) end(SUCCESS);
  return byte;
}

size_t HardwareSerial::write(uint8_t byte) {
  semihost(WRITE_BYTE, &byte);
  return 1;
}

size_t HardwareSerial::println(const char *text) {
  size_t size = 0;
  while (*text) size += write(static_cast<uint8_t>(*text++));
  size += write('\r');
  return size + write('\n');
}

unsigned long micros() { return 7; }

extern "C" void reset() {
#ifdef __ARM_FP
  *reinterpret_cast<volatile uint32_t *>(0xE000ED88) |= 0xF << 20;  // Turns the FPU on.
#endif
  static const char name[] = "typed.txt";
  const uintptr_t request[] = {reinterpret_cast<uintptr_t>(name), 1, sizeof name - 1};
  typed = semihost(OPEN, request);
  setup();
  for (;;) loop();
}

#ifdef __riscv
__attribute__((section(".vectors"), naked, used)) static void start() { asm("la sp, stack_top; j reset"); }
#else
static void fault() { end(FAULT); }

extern "C" void stack_top();
__attribute__((section(".vectors"), used)) static void (*const vectors[])() = {stack_top, reset, fault, fault};
#endif
