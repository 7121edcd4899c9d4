/* For calls.c, which makes more calls than the game, and paints more stack than any needs. */
MEMORY {
  FLASH (rx) : ORIGIN = 0, LENGTH = 254K
  SAVES (r) : ORIGIN = 254K, LENGTH = 2K
  RAM (rw) : ORIGIN = 0x20000000, LENGTH = 16K
}
