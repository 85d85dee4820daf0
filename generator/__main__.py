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
    # Drawings and states are many small objects with no cycles, and a deck keeps all of its own to the end.
    gc.set_threshold(500_000 if sys.argv[1:2] == ["deck"] else 50_000, 20, 100)
    atexit.register(gc.freeze)  # a last collection would only free what the system is about to
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a terminal may lack some of a name's letters
    from generator.cli.app import run

    run()


if __name__ == "__main__":
    main()
