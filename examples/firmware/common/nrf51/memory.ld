/* 64 KiB of flash and 8 KiB of RAM, unless the build defines other sizes. The last two pages hold the saves. */
MEMORY {
  FLASH (rx) : ORIGIN = 0, LENGTH = (DEFINED(flash_size) ? flash_size : 64K) - 2K
  SAVES (r) : ORIGIN = LENGTH(FLASH), LENGTH = 2K
  RAM (rw) : ORIGIN = 0x20000000, LENGTH = DEFINED(ram_size) ? ram_size : 8K
}
