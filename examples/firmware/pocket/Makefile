# Word Morph for a Cortex-M0 with 64 KiB of flash and 8 KiB of RAM. `make run` plays it in QEMU.
NAME = pocket
SOURCES = main.c
LENGTHS = 4-5
include ../common/rules.mk

run: $(IMAGE)
	$(LEXICADE_DIR)/examples/firmware/qemu.sh microbit $< \
	  -global nrf51-soc.flash-size=65536 -global nrf51-soc.sram-size=8192
