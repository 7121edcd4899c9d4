/* The example's 64 KiB and 8 KiB, at the RP2040's addresses. */
MEMORY {
  FLASH (rx) : ORIGIN = 0x10000000, LENGTH = 62K
  SAVES (r) : ORIGIN = 0x10000000 + 62K, LENGTH = 2K
  RAM (rw) : ORIGIN = 0x20000000, LENGTH = 8K
}
