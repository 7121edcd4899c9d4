/* 64 KiB of flash, whose last two pages hold the save, and 8 KiB of RAM. */
MEMORY {
  FLASH (rx) : ORIGIN = 0, LENGTH = 62K
  SAVES (r) : ORIGIN = 62K, LENGTH = 2K
  RAM (rw) : ORIGIN = 0x20000000, LENGTH = 8K
}
