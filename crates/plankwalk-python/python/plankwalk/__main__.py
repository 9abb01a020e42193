"""The `plankwalk` command."""

import signal
import sys

from . import _native


def main() -> int:
    # Python's handler would wait for the command to return.
    if signal.getsignal(signal.SIGINT) != signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.main(["plankwalk", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
