import subprocess
import sys

# The count would take minutes, and the timer can fire only while the GIL is released.
PROGRAM = """
import signal, threading, plankwalk
signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job inherits none.
threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()
try:
    plankwalk.count_paths(to=(300_000, 300_000), steps=[(0, 1), (1, 0), (1, 2)], modulus=7)
except KeyboardInterrupt:
    print("stopped;", plankwalk.count_paths(to=(2, 2)))
"""


def test_ctrl_c_from_another_thread_stops_the_solver():
    printed = subprocess.check_output([sys.executable, "-c", PROGRAM], text=True, timeout=30)
    assert printed == "stopped; 6\n"
