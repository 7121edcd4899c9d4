"""Too little memory, which must never end the interpreter."""

import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")

# It raises the limit until the call succeeds, and prints the number of refusals.
PROGRAM = """
import itertools, pathlib, resource, sys
import lexicade

entries = list(map("".join, itertools.product("abcdefghijklmnopqrstuv", repeat=4)))
data = "\\n".join(entries).encode()
pathlib.Path("list").write_bytes(data)
words = lexicade.Words(entries)
call = compile(sys.argv[1], "call", "exec")
status = pathlib.Path("/proc/self/status").read_text()
used, spare = int(status.split("VmData:")[1].split()[0]) << 10, 1 << 19
most = resource.getrlimit(resource.RLIMIT_DATA)[1]
for refusals in range(20):
    resource.setrlimit(resource.RLIMIT_DATA, (used + spare, most))
    try:
        exec(call)
    except MemoryError:
        spare += spare // 2
    else:
        print(refusals)
        break
"""

LIMIT = """import lexicade, pathlib, resource
used = int(pathlib.Path("/proc/self/status").read_text().split("VmData:")[1].split()[0]) << 10
resource.setrlimit(resource.RLIMIT_DATA, (used + {},) * 2)"""


@pytest.mark.parametrize(
    "call",
    [
        "assert not lexicade.Words.from_file('list').has_index",
        "assert lexicade.Words.from_bytes(data) == words",
        "assert lexicade.Words(entries) == words",
        "assert words.count_ladders('aaaa', 'vvvv') == 24",
        "assert words.c_source('dense')",
    ],
)
def test_a_call_succeeds_or_raises_memory_error(call):
    # A fixed threshold makes glibc give large blocks back, so that they don't hide the limit.
    environment = {"MALLOC_MMAP_THRESHOLD_": "65536"}
    command = [sys.executable, "-c", PROGRAM, call]
    ran = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=300)
    assert (ran.returncode, ran.stderr) == (0, "")
    assert int(ran.stdout) > 0


def test_there_is_no_limit_at_which_starting_to_read_aborts():
    # Somewhere in this range a thread's stack just fits.
    for spare in range(2 << 20, 9 << 18, 1 << 14):
        program = f"{LIMIT.format(spare)}; assert len(lexicade.Words(['cat'])) == 1"
        ran = subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=300)
        assert (ran.returncode, ran.stderr) == (0, b"")
