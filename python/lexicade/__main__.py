"""The `lexicade` command, which `python -m lexicade` runs too."""

import signal
import sys

from ._lexicade import run


def main() -> int:
    """Runs the command on this process's arguments, and returns its exit status."""
    # Python's own handler only sets a flag, which the command would never look at.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return run(["lexicade", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
