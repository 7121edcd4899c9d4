/* Stops a build for a board that no archive suits, with a clearer message than the linker's. */
#include "lexicade.h"

#ifdef ARDUINO_ARCH_ESP32
#include <sdkconfig.h>
#endif

#if !defined(__arm__) && !defined(__riscv)
#error "Lexicade is for Cortex-M and RISC-V boards, not AVR or Xtensa"
#elif defined(__riscv) && !CONFIG_IDF_TARGET_ESP32C3 && !CONFIG_IDF_TARGET_ESP32C6 && !CONFIG_IDF_TARGET_ESP32H2
#error "Lexicade's only RISC-V boards are the ESP32-C3, C6 and H2. On an RP2350, choose the ARM cores"
#elif (defined(ARDUINO_ARCH_SAM) || defined(TEENSYDUINO)) && !defined(PLATFORMIO)
#error "Arduino's cores for the Due and the Teensy link no precompiled library. Build this sketch with PlatformIO"
#endif
