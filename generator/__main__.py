"""The process that the `pitboard` command runs in."""

import atexit
import gc
import io
import signal
import sys


def main() -> None:
    # Leaving by SystemExit shows no traceback, and lets half-made output be cleared away.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda number, _: sys.exit(128 + number))
    gc.set_threshold(50_000, 20, 100)  # drawings and states are many small objects with no cycles
    atexit.register(gc.freeze)  # a last collection would only free what the system is about to
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a terminal may lack some of a name's letters
    from generator.cli.app import run

    run()


if __name__ == "__main__":
    main()
