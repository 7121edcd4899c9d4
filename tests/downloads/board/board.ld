/* The memory of a SAMD21, less its boot loader. QEMU itself loads and zeroes the variables. */
MEMORY {
  FLASH (rx) : ORIGIN = DEFINED(flash) ? flash : 0, LENGTH = 248K
  RAM (rw) : ORIGIN = DEFINED(ram) ? ram : 0x20000000, LENGTH = 32K
}

ENTRY(reset)
stack_top = ORIGIN(RAM) + LENGTH(RAM);

SECTIONS {
  .vectors : { KEEP(*(.vectors)) } > FLASH
  .text : { *(.text .text.* .rodata .rodata.*) } > FLASH
  .data : { *(.data .data.*) } > RAM
  .bss : { *(.bss .bss.* COMMON) } > RAM
}
