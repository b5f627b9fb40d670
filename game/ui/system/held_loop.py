"""Windows keeps whoever asks for events waiting, for as long as a window is moved or resized.

It does run timers meanwhile, on the same thread, so frames are drawn from one of those.
"""

import ctypes
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

TICK_MILLISECONDS = 16

if sys.platform == "win32":
    _user32 = ctypes.WinDLL("user32")
    _user32.SetTimer.restype = ctypes.c_size_t
    _user32.KillTimer.argtypes = [ctypes.c_void_p, ctypes.c_size_t]
    _Procedure = ctypes.WINFUNCTYPE(
        None, ctypes.c_void_p, ctypes.c_uint, ctypes.c_size_t, ctypes.c_ulong
    )

    class Ticker:
        def __init__(self) -> None:
            self._tick: Callable[[], object] | None = None
            self._failure: BaseException | None = None
            # Kept for good, since a timer's last message can arrive after it has been stopped.
            self._procedure = _Procedure(self._on_timer)

        @contextmanager
        def calling(self, tick: Callable[[], object]) -> Iterator[None]:
            self._tick, self._failure = tick, None
            timer = _user32.SetTimer(None, None, TICK_MILLISECONDS, self._procedure)
            try:
                yield
            finally:
                _user32.KillTimer(None, timer)
                self._tick = None
            if self._failure:
                raise self._failure

        def _on_timer(self, *_details: object) -> None:
            try:
                if self._tick:
                    self._tick()
            except BaseException as error:  # it cannot pass through Windows' own frames
                self._tick, self._failure = None, error

else:

    class Ticker:
        @contextmanager
        def calling(self, tick: Callable[[], object]) -> Iterator[None]:
            yield


TICKER = Ticker()
