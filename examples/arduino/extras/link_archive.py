"""Has PlatformIO link the archive that Arduino would."""

import sys
from pathlib import Path

from SCons.Script import DefaultEnvironment

env = DefaultEnvironment()
board = env.BoardConfig()
chip = board.get("build.cpu", "") or board.get("build.mcu", "")
folder = Path(env.Dir(".").srcnode().abspath).resolve().parent / "src" / chip
is_hard_float = "-mfloat-abi=hard" in env.subst("$CCFLAGS $LINKFLAGS")
archives = sorted(folder.glob("*-hard/liblexicade.a" if is_hard_float else "liblexicade.a"))
if not archives:
    sys.exit(f"Lexicade has no archive for {chip}")
env.Append(LIBPATH=[str(archives[0].parent)], LIBS=["lexicade"])
