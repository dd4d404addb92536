"""Being told to stop, without being stopped again while the game is saved."""

import contextlib
import os
import signal
import threading
from collections.abc import Iterator

import attrs

_NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")  # no system has all four


@attrs.define
class Stop:
    """While ``armed``, the first signal acts as Ctrl-C. Any other is only noted.

    A terminal that closes fails a read and sends SIGHUP, perhaps twice, in no fixed order.
    """

    armed: bool = False
    saved: bool = False
    number: int | None = None

    def __call__(self, number: int, _: object) -> None:
        self.number = self.number or number
        if self.saved and number == signal.SIGTERM:  # the last words may wait for a reader forever
            os._exit(128 + number)
        if self.armed:
            self.armed = False
            raise KeyboardInterrupt


@contextlib.contextmanager
def caught() -> Iterator[Stop]:
    """Hears the signals that end a program, but not one that is ignored, as under ``nohup``."""
    stop, before = Stop(), {}
    if threading.current_thread() is threading.main_thread():
        for number in (getattr(signal, name) for name in _NAMES if hasattr(signal, name)):
            if signal.getsignal(number) not in (signal.SIG_IGN, None):
                before[number] = signal.signal(number, stop)
    try:
        yield stop
    finally:
        for number, handler in before.items():
            # A second SIGHUP must not change how the program exits.
            again = number == stop.number and number not in (signal.SIGINT, signal.SIGTERM)
            signal.signal(number, signal.SIG_IGN if again else handler)
