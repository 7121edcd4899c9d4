/* For calls.c and days.c, which make more calls than the game, and paint more stack than any needs. */
MEMORY {
  FLASH (rx) : ORIGIN = 0, LENGTH = 254K
  SAVES (r) : ORIGIN = 254K, LENGTH = 2K
  RAM (rw) : ORIGIN = 0x20000000, LENGTH = 16K
}
