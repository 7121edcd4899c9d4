# MicroPython's own boards for QEMU, with what a stock board has: a native loader and littlefs.
STOCK_m0 = MICROBIT
STOCK_m4 = MPS2_AN385
STOCK_m33 = MPS2_AN385
STOCK_rv32 = VIRT_RV32
include boards/$(STOCK_$(BOARD))/mpconfigboard.mk

FROZEN_MANIFEST =
MICROPY_ROM_TEXT_COMPRESSION = 0
# Room for a table with clues. A test of memory takes away what it is not to have.
MICROPY_HEAP_SIZE = 786432
MICROPY_VFS_LFS2 = 1
# Files are given no dates, so nothing calls it.
LDFLAGS += -Wl,--defsym=mp_hal_time_ns=main

ifeq ($(QEMU_ARCH),arm)
# littlefs divides with a routine of libgcc's, whose unwinding table the scripts have no place for.
EDITS = s|\*(.rodata\*)|& *(.ARM.exidx*)|; s/256K/1M/; $(if $(filter m33,$(BOARD)),s/0x00000000/0x10000000/)
$(shell mkdir -p $(BUILD) && sed '$(EDITS)' $(LDSCRIPT) >$(BUILD)/memory.ld)
LDSCRIPT = $(BUILD)/memory.ld
endif

ifeq ($(BOARD),m0)
CFLAGS += -DMICROPY_EMIT_THUMB=1 -DMICROPY_EMIT_THUMB_ARMV7M=0
endif

# The AN505 has the AN385's UART, at another address.
ifeq ($(BOARD),m33)
.DEFAULT_GOAL = all
$(BUILD)/uart.o: uart.c
	sed s/0x40004000/0x40200000/ $< | $(CC) $(CFLAGS) -xc -c - -o $@
endif

# Debian's compiler has no libraries under the longer name, rv32imac_zicsr.
ifeq ($(BOARD),rv32)
RV32_ARCH = rv32imac
AFLAGS += -misa-spec=2.2
endif
