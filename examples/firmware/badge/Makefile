# The day's puzzle on a Cortex-M0 with an SSD1306 and three buttons. `make run` plays it in QEMU.
NAME = badge
SOURCES = main.c clock.c display.c game.c screens.c
LENGTHS = 3-5
DAYS = --from 2026-11-30 --to 2028-11-29
MEMORY_SIZES = flash_size=128K
include ../common/rules.mk

$(IMAGE): $(BUILD)/days.h

$(BUILD)/days.h: Makefile $(LIBRARY)
	$(LEXICADE) calendar $(DAYS) --no-titles --output $@

run: $(IMAGE)
	python3 emulator.py $<
