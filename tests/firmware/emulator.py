"""Runs images in QEMU."""

import json
import os
import select
import socket
import subprocess
import tempfile
import time
from pathlib import Path

from images import ROOT, output_of

QEMU = ROOT / "examples/firmware/qemu.sh"
TIMEOUT = 60
# An instruction takes 64 ns under `-icount shift=6`, and the micro:bit's timer ticks at 16 MHz.
TICKS_PER_INSTRUCTION = 1.024


def run_to_end(machine, elf, *options):
    """What a test image prints. It has to exit with success. A micro:bit gets more memory."""
    if machine == "microbit":
        options += ("-global", f"nrf51-soc.sram-size={512 * 1024}")
        options += ("-global", f"nrf51-soc.flash-size={1024 * 1024}")
    return output_of(QEMU, machine, elf, "-semihosting-config", "enable=on,target=native", *options)


class Terminal:
    """The input and output of a program that runs until it is stopped."""

    def __init__(self, command, **options):
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, **options
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()

    def send(self, data):
        self.process.stdin.write(data.encode() if isinstance(data, str) else data)
        self.process.stdin.flush()

    def read_until(self, pattern, timeout=TIMEOUT):
        """The UART's output, up to a point where the regular expression is found in it."""
        output, deadline = b"", time.monotonic() + timeout
        while not pattern.search(text := output.decode(errors="replace")):
            ready, _, _ = select.select(
                [self.process.stdout], [], [], max(0, deadline - time.monotonic())
            )
            more = ready and os.read(self.process.stdout.fileno(), 65536)
            if not more:
                raise TimeoutError(f"Waited for {pattern.pattern!r}, and got {text!r}")
            output += more
        return text


class Board(Terminal):
    """A running image, with its UART, its reset button and a debugger's view of its memory."""

    def __init__(self, machine, elf, *options):
        self.control, theirs = socket.socketpair()
        self.control.settimeout(TIMEOUT)
        self.replies = self.control.makefile()
        monitor = [
            "-chardev",
            f"socket,id=qmp,fd={theirs.fileno()}",
            "-mon",
            "chardev=qmp,mode=control",
        ]
        with theirs:
            super().__init__([QEMU, machine, elf, *monitor, *options], pass_fds=[theirs.fileno()])

    def __exit__(self, *_):
        super().__exit__()
        self.replies.close()
        self.control.close()

    def reset(self):
        self.command("system_reset")

    def memory(self, address, size):
        with tempfile.TemporaryDirectory() as folder:
            dump = Path(folder, "dump")
            self.command("memsave", val=address, size=size, filename=str(dump))
            return dump.read_bytes()

    def command(self, name, **arguments):
        # QEMU wants the first of these once, and refuses it harmlessly after that.
        for request in [{"execute": "qmp_capabilities"}, {"execute": name, "arguments": arguments}]:
            self.control.sendall(json.dumps(request).encode())
            reply = next(
                reply
                for reply in map(json.loads, self.replies)
                if {"return", "error"} & reply.keys()
            )
        if "error" in reply:
            raise RuntimeError(reply)
