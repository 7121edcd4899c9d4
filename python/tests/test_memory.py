"""Too little memory for a list or for its table."""

import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")

# It leaves 16 MiB. The long list takes 20, and the index of the dense one 21.
PROGRAM = """
import itertools, pathlib, resource, sys
import lexicade

dense = list(map("".join, itertools.product("abcdefghijklmnopq", repeat=4)))
long = b"cat\\n" * (5 << 20)
pathlib.Path("long").write_bytes(long)
used = int(pathlib.Path("/proc/self/status").read_text().split("VmData:")[1].split()[0]) << 10
resource.setrlimit(resource.RLIMIT_DATA, (used + (16 << 20),) * 2)
try:
    exec(sys.argv[1])
except MemoryError as error:
    print(error)
"""


@pytest.mark.parametrize(
    "call", ["Words.from_file('long')", "Words.from_bytes(long)", "Words(dense)"]
)
def test_a_list_that_does_not_fit_raises_memory_error(call):
    command = [sys.executable, "-c", PROGRAM, f"lexicade.{call}"]
    ran = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert (ran.returncode, ran.stderr) == (0, "")
    assert "not enough memory" in ran.stdout
