"""Runs images in QEMU."""

from images import ROOT, output_of

QEMU = ROOT / "examples/firmware/qemu.sh"


def run_to_end(machine, elf, *options):
    """What a test image prints. It has to exit with success."""
    return output_of(QEMU, machine, elf, "-semihosting-config", "enable=on,target=native", *options)
