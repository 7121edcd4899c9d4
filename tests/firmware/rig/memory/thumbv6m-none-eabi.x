/* A micro:bit with more flash for the clues, and more RAM for graph.txt and a whole `Daily`. See ../../emulator.py. */
MEMORY {
  FLASH : ORIGIN = 0x00000000, LENGTH = 1024K
  RAM : ORIGIN = 0x20000000, LENGTH = 512K
}
