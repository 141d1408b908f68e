"""Ctrl-C and SIGTERM during a Dagster run in this process."""

import signal
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress


@contextmanager
def passing_on_interrupts() -> Iterator[None]:
    """Raise KeyboardInterrupt at the end if either signal came meanwhile.

    Dagster takes both signals over while it runs. It turns one into a failed step, or drops it if the steps are
    done, and it leaves SIGTERM with SIGINT's handler. The wake-up socket hears of a signal whoever handles it.
    """
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    on_terminate = signal.getsignal(signal.SIGTERM)
    reader, writer = socket.socketpair()
    with reader, writer:
        reader.setblocking(False)
        writer.setblocking(False)
        earlier = signal.set_wakeup_fd(writer.fileno())
        try:
            yield
        finally:
            signal.signal(signal.SIGTERM, on_terminate)
            signal.set_wakeup_fd(earlier)
            with suppress(BlockingIOError):
                if {signal.SIGINT, signal.SIGTERM} & set(reader.recv(4096)):
                    raise KeyboardInterrupt
