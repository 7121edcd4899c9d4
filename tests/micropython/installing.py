"""Installs the package with mpremote, in both of the manual's ways. Only release/check runs it."""

import os
import subprocess

import pytest
from conftest import PACKAGE


@pytest.mark.parametrize("command", ["mip install ./package.json", "cp -r lexicade :"])
def test_installing(board_with, command):
    board = board_with({}, is_installed=False)
    # Without `resume` it would reset the board, and these have no boot.py to mount their disk.
    mpremote = ["mpremote", "connect", os.ttyname(board.port.fileno()), "resume"]
    subprocess.run([*mpremote, *command.split()], cwd=PACKAGE, check=True)
    code = "import lexicade; print(lexicade.Words().calendar('2026-11-30').target)"
    assert subprocess.check_output([*mpremote, "exec", code]).strip() == b"mill"
