"""Links each part of the library as a native .mpy.

A part holds the functions that its calls reach, but for those that its ancestors hold, which it
calls through stubs. A real linker makes the image, since MicroPython's own can neither drop what is
unused nor take Rust's relocations. That one only writes the file.
"""

import contextlib
import subprocess
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

import mpy_ld
from elftools.elf.elffile import ELFFile

from .chips import CHIPS
from .parts import Part

SOURCE = Path(__file__).parents[1]
STUB_SIZE = 12
# Outlined functions keep to no calling convention.
UNSHARED = ("mpy_init", "OUTLINED_FUNCTION")


def run(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()


def functions(elf: ELFFile) -> dict[str, int]:
    return {
        symbol.name: symbol["st_value"]
        for symbol in elf.get_section_by_name(".symtab").iter_symbols()
        if symbol["st_info"]["type"] == "STT_FUNC"
        and symbol["st_size"] > STUB_SIZE
        and not symbol.name.startswith(UNSHARED)
    }


class Linker:
    """It works in the current folder."""

    def __init__(self, architecture: str, library: Path, micropython: Path) -> None:
        self.architecture, self.chip, self.library = architecture, CHIPS[architecture], library
        self.lld = Path(run("rustc", "--print", "target-libdir")).with_name("bin") / "rust-lld"
        self.objcopy = self.chip.compiler.split()[0].replace("gcc", "objcopy")
        self._compile_glue(micropython)
        self._make_functions_replaceable()

    def link(self, part: Part, output: Path) -> None:
        Path("stubs.s").write_text("\n".join([*self._exports(part), *self._stubs(part), ""]))
        run(*self.chip.compiler.split(), "-c", "stubs.s")
        options = ["-O2", "--gc-sections", "--icf=all", "--emit-relocs", "-o", "part.elf"]
        inputs = [f"-T{SOURCE}/part.ld", "stubs.o", "part.o", "rust.o", str(self.library)]
        run(self.lld, "-flavor", "gnu", *options, *inputs)
        with open("part.elf", "rb") as file:
            elf = ELFFile(file)
            part.functions = functions(elf)
            self._write(elf, output)

    def _compile_glue(self, micropython: Path) -> None:
        mpy_ld.do_preprocess(Namespace(files=[SOURCE / "part.c"], output="config.h"))
        self.qstrs = [
            name.removeprefix("MP_QSTR_")
            for name in sorted(mpy_ld.extract_qstrs([SOURCE / "part.c"])[1])
        ]
        options = "-std=c11 -Os -Wall -Wextra -Werror -ffunction-sections -fdata-sections -DNDEBUG"
        options += " -DNO_QSTR -DMICROPY_ENABLE_DYNRUNTIME -DMP_CONFIGFILE=<config.h> -I. -isystem"
        run(*self.chip.compiler.split(), *options.split(), micropython, "-c", SOURCE / "part.c")

    def _make_functions_replaceable(self) -> None:
        members = run("ar", "t", self.library).split()
        member = next(name for name in members if name.startswith("lexicade_ffi"))
        run("ar", "x", self.library, member)
        with open(member, "rb") as file:
            Path("names").write_text("\n".join(functions(ELFFile(file))))
        run(self.objcopy, "--globalize-symbols=names", member)
        run(self.objcopy, "--weaken-symbols=names", member, "rust.o")

    def _exports(self, part: Part) -> Iterator[str]:
        yield '.section .rodata.exports, "a"; .balign 4; .global exports; exports:'
        yield from (f".word lexicade_{call}" for call in part.calls)

    def _stubs(self, part: Part) -> Iterator[str]:
        """Each has a section of its own, so that the linker drops those that are not called."""
        known = set()
        for depth, ancestor in enumerate(part.ancestors(), 1):
            gate = f"gate{depth}"
            yield f'.section .stubs.{depth}, "ax"; .balign 4; .type {gate}, %function; {gate}:'
            yield self.chip.gate.format(slot=4 * depth)
            for index, (name, offset) in enumerate(ancestor.functions.items()):
                if name not in known:
                    known.add(name)
                    yield f'.section .stubs.{depth}.{index}, "ax"; .balign 2'
                    yield f'.global "{name}"; .type "{name}", %function; "{name}":'
                    yield self.chip.stub.format(offset=offset, gate=gate)

    def _write(self, elf: ELFFile, output: Path) -> None:
        env = mpy_ld.LinkEnv(self.architecture)
        env.full_text = bytearray(elf.get_section_by_name(".text").data())
        env.full_bss = bytearray(elf.get_section_by_name(".bss")["sh_size"])
        env.full_rodata, env.got_entries = b"", {}
        for offset, symbol in sorted(self._absolute_words(elf)):
            if symbol == "line":
                env.full_text[offset : offset + 4] = bytes(4)
            base = {"line": ".bss"}.get(symbol, symbol if symbol.startswith("mp_") else ".text")
            env.mpy_relocs.append((".text", offset, base))
        mpy_ld.log_level = 0
        # The file holds the name that it is written under.
        with contextlib.chdir(output.parent):
            mpy_ld.build_mpy(env, elf["e_entry"] & ~1, output.name, self.qstrs)

    def _absolute_words(self, elf: ELFFile) -> Iterator[tuple[int, str]]:
        symbols = elf.get_section_by_name(".symtab")
        section = elf.get_section_by_name(".rel.text") or elf.get_section_by_name(".rela.text")
        for relocation in section.iter_relocations():
            kind = relocation["r_info_type"]
            if kind == self.chip.absolute:
                yield relocation["r_offset"], symbols.get_symbol(relocation["r_info_sym"]).name
            elif kind not in self.chip.relative:
                raise ValueError(f"MicroPython can't load a relocation of type {kind}")
