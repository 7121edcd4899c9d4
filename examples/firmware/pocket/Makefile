# Word Morph for a Cortex-M0 with 64 KiB of flash and 8 KiB of RAM. `make run` plays it in QEMU.
LEXICADE_DIR ?= ../../..
# A folder with a board.c and a memory.ld.
BOARD ?= nrf51
BUILD ?= $(LEXICADE_DIR)/target/pocket
CARGO_TARGET_DIR ?= $(LEXICADE_DIR)/target
MANIFEST = --locked --manifest-path $(LEXICADE_DIR)/Cargo.toml --target-dir $(CARGO_TARGET_DIR)
LEXICADE ?= cargo run $(MANIFEST) --package lexicade-cli --

RUST_TARGET = thumbv6m-none-eabi
LIBRARY = $(BUILD)/liblexicade.a
FEATURES = panic-halt,compact
TABLE_OPTIONS = --lengths 4-5 --compact --notes familiarity
IMAGE = $(BUILD)/$(notdir $(BOARD)).elf
MAIN = main.c
SOURCES = $(MAIN) runtime.c start.c store.c terminal.c $(BOARD)/board.c
MEMORY = $(BOARD)/memory.ld

CC = arm-none-eabi-gcc
CPPFLAGS = -DLEXICADE_NO_STD -I. -I$(LEXICADE_DIR)/include -I$(BUILD)
CFLAGS = -std=c11 -mcpu=cortex-m0 -mthumb -Os -g -ffreestanding -ffunction-sections -fconserve-stack \
  -Wall -Wextra -Wpedantic -Wconversion -Wshadow $(EXTRA_CFLAGS)
LDFLAGS = -nostdlib -Wl,--gc-sections,-z,noexecstack,--print-memory-usage -T $(MEMORY) -T sections.ld

$(IMAGE): $(SOURCES) $(wildcard *.h) $(BUILD)/table.h $(LIBRARY) $(MEMORY) sections.ld
	$(CC) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) $(SOURCES) $(LIBRARY) -lgcc -o $@

$(BUILD)/table.h: Makefile $(LIBRARY) $(LEXICADE_DIR)/core/data/english-2.lxt
	$(LEXICADE) table build $(TABLE_OPTIONS) --output $(BUILD)/table.lxt
	$(LEXICADE) table build $(TABLE_OPTIONS) --format c --name table --output $@

# Cargo knows whether there is anything to do.
$(LIBRARY): FORCE
	cargo rustc $(MANIFEST) --package lexicade-ffi --profile embedded --target $(RUST_TARGET) \
	  --crate-type staticlib --no-default-features --features $(FEATURES)
	mkdir -p $(BUILD)
	cp -p $(CARGO_TARGET_DIR)/$(RUST_TARGET)/embedded/liblexicade_ffi.a $@

run: $(IMAGE)
	$(LEXICADE_DIR)/examples/firmware/qemu.sh microbit $< \
	  -global nrf51-soc.flash-size=65536 -global nrf51-soc.sram-size=8192

.PHONY: run FORCE
