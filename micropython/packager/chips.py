"""What differs between the architectures."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Chip:
    compiler: str
    """The command, with its options."""
    stub: str
    """Stands for the function at `offset` in another part, and goes on to that part's `gate`."""
    gate: str
    """Adds the address that is `slot` bytes into `line`, and jumps. No argument may change."""
    absolute: int
    """The ELF relocation of a whole word."""
    relative: frozenset[int]
    """Those that hold wherever the image lies."""


CHIPS = {
    "armv6m": Chip(
        compiler="arm-none-eabi-gcc -mthumb -mcpu=cortex-m0",
        stub="push {{r0, r1}}; ldr r0, 1f; b {gate}; .balign 4; 1: .word {offset}",
        gate="ldr r1, 1f; ldr r1, [r1, #{slot}]; add r0, r1; ldr r1, [sp, #4]; str r0, [sp, #4];"
        "pop {{r0, pc}}; .balign 4; 1: .word line",
        absolute=2,
        relative=frozenset([0, 3, 10, 102]),
    ),
    "rv32imc": Chip(
        compiler="riscv64-unknown-elf-gcc -march=rv32imc -mabi=ilp32 -mcmodel=medany"
        " -msmall-data-limit=0 -specs=picolibc.specs",
        stub="li t1, {offset}; j {gate}",
        gate="lw t0, line_address; lw t0, {slot}(t0); add t1, t1, t0; jr t1",
        absolute=1,
        relative=frozenset([0, 16, 17, 18, 19, 23, 24, 25, 35, 39, 43, 44, 45, 51]),
    ),
}
