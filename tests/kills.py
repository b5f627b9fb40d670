"""Killing the program in the middle of its work."""

import faulthandler
import os
import signal
import sys
import time
import traceback

import pytest

FORKING = [
    pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork"),
    pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning"),
]


def die():
    os.kill(os.getpid(), signal.SIGKILL)


def killed(work, delay=None):
    """Runs a generator in another process, which is killed so long after its first `yield`, or at
    its end. Returns how often it had yielded."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            faulthandler.dump_traceback_later(120, exit=True, file=sys.__stderr__)  # if it hangs
            for _ in work:
                os.write(writing, b".")
            die()
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(1)
    os.close(writing)
    with os.fdopen(reading, "rb", buffering=0) as pipe:
        yields = pipe.read(1)
        if delay is not None:
            time.sleep(delay)
            os.kill(child, signal.SIGKILL)
        yields += pipe.readall()
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL
    return len(yields)
