/* The last four pages of the flash are left to the hall of fame: see src/flash.rs. */
MEMORY {
  FLASH : ORIGIN = 0x00000000, LENGTH = 252K
  RAM : ORIGIN = 0x20000000, LENGTH = 16K
}
