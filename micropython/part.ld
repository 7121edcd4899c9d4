/* One flat image. The loader adds the true address to each word that names a symbol. */
ENTRY(mpy_init)
mp_fun_table = 0;
mp_native_qstr_table = 0;

SECTIONS {
  .text 0 : {
    image = .;
    . += 8; /* for the jump to mpy_init */
    *(SORT_BY_NAME(.stubs.*))
    *(.text .text.*)
    *(SORT_BY_ALIGNMENT(.rodata*) .srodata* .data* .sdata*)
  }
  .bss : { *(.bss* .sbss*) }
  /DISCARD/ : { *(.ARM.exidx* .ARM.extab* .eh_frame* .debug*) }
}
