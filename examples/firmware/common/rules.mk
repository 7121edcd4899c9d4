# Builds a game for a Cortex-M0 with no C library. Its Makefile sets NAME, SOURCES and LENGTHS first.
COMMON := $(dir $(lastword $(MAKEFILE_LIST)))
LEXICADE_DIR ?= ../../..
# A folder with a board.c and a memory.ld.
BOARD ?= $(COMMON)nrf51
BUILD ?= $(LEXICADE_DIR)/target/$(NAME)
CARGO_TARGET_DIR ?= $(LEXICADE_DIR)/target
MANIFEST = --locked --manifest-path $(LEXICADE_DIR)/Cargo.toml --target-dir $(CARGO_TARGET_DIR)
LEXICADE ?= cargo run $(MANIFEST) --package lexicade-cli --

RUST_TARGET = thumbv6m-none-eabi
LIBRARY = $(BUILD)/liblexicade.a
FEATURES = panic-halt,compact
TABLE_OPTIONS = --lengths $(LENGTHS) --compact
IMAGE = $(BUILD)/$(notdir $(BOARD)).elf
ALL_SOURCES = $(SOURCES) $(addprefix $(COMMON),runtime.c start.c store.c terminal.c) $(BOARD)/board.c
SCRIPTS = $(BOARD)/memory.ld $(COMMON)sections.ld

CC = arm-none-eabi-gcc
CPPFLAGS = -DLEXICADE_NO_STD -I. -I$(COMMON) -I$(LEXICADE_DIR)/include -I$(BUILD)
CFLAGS = -std=c11 -mcpu=cortex-m0 -mthumb -Os -g -ffreestanding -ffunction-sections -fconserve-stack \
  -Wall -Wextra -Wpedantic -Wconversion -Wshadow $(EXTRA_CFLAGS)
LDFLAGS = -nostdlib -Wl,--gc-sections,-z,noexecstack,--print-memory-usage \
  $(addprefix -Xlinker --defsym=,$(MEMORY_SIZES)) $(addprefix -T ,$(SCRIPTS))

$(IMAGE): $(ALL_SOURCES) $(wildcard *.h $(COMMON)*.h) $(BUILD)/table.h $(LIBRARY) $(SCRIPTS)
	$(CC) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) $(ALL_SOURCES) $(LIBRARY) -lgcc -o $@

$(BUILD)/table.h: Makefile $(LIBRARY) $(LEXICADE_DIR)/core/data/english-2.lxt
	$(LEXICADE) table build $(TABLE_OPTIONS) --format c --name table --output $@

# Cargo knows whether there is anything to do.
$(LIBRARY): FORCE
	cargo rustc $(MANIFEST) --package lexicade-ffi --profile embedded --target $(RUST_TARGET) \
	  --crate-type staticlib --no-default-features --features $(FEATURES) -- $(RUSTC_FLAGS)
	mkdir -p $(BUILD)
	cp -p $(CARGO_TARGET_DIR)/$(RUST_TARGET)/embedded/liblexicade_ffi.a $@

.PHONY: run FORCE
