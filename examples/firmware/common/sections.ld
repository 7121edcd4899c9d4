ENTRY(reset)

SECTIONS {
  .vectors : { LONG(ORIGIN(RAM) + LENGTH(RAM)) KEEP(*(.vectors)) } > FLASH
  .text : { *(.text .text.*) } > FLASH
  .rodata : { *(.rodata .rodata.*) } > FLASH
  .data : { *(.data .data.*) } > RAM
  .bss : ALIGN(4) { bss_start = .; *(.bss .bss.* COMMON) . = ALIGN(4); bss_end = .; } > RAM
  /DISCARD/ : { *(.ARM.exidx .ARM.exidx.* .ARM.extab .ARM.extab.*) }
}

save_pages = ORIGIN(SAVES);

ASSERT(SIZEOF(.data) == 0, "reset() zeroes static variables, and gives them no other value")
ASSERT(bss_end + 2048 <= ORIGIN(RAM) + LENGTH(RAM), "the stack needs 2 KiB")
