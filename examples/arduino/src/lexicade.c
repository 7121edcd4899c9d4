/* Stops a build for a board that no archive suits, with a clearer message than the linker's. */
#include "lexicade.h"

#if !defined(__arm__) && !defined(__riscv)
#error "Lexicade is for Cortex-M and RISC-V boards, not AVR or Xtensa"
#endif
