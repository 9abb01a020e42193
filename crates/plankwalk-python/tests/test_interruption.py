import signal
import threading

import numpy as np
import pytest

import plankwalk


@pytest.mark.parametrize(
    "work",
    [
        lambda mask: plankwalk.cover(mask, overlap=False),
        lambda mask: plankwalk.count_paths(to=(60_000, 60_000), steps=[(0, 1), (1, 0), (1, 2)], modulus=7),
    ],
)
def test_another_thread_runs_and_its_ctrl_c_stops_the_solver(work):
    mask = np.random.default_rng(1).random((5000, 5000), dtype=np.float32) < 0.99
    # Were the GIL held, the timer could not fire until the solver had returned.
    timer = threading.Timer(0.3, signal.raise_signal, [signal.SIGINT])
    timer.start()
    with pytest.raises(KeyboardInterrupt) as interruption:
        work(mask)
    timer.join()
    assert "_native." in str(interruption.traceback[-1].statement)
