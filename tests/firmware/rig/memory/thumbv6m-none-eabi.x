/* A micro:bit with its RAM raised from 16K, which graph.txt needs. See ../../emulator.py. */
MEMORY {
  FLASH : ORIGIN = 0x00000000, LENGTH = 256K
  RAM : ORIGIN = 0x20000000, LENGTH = 320K
}
