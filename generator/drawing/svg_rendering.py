"""A user's SVG in pixels. Nothing can interrupt resvg, so it runs in a process that can be stopped."""

from __future__ import annotations

import json
import subprocess
import sys
from functools import lru_cache

from generator.drawing.fonts import FONTS, face
from generator.model.problems import Origin, input_error

SECONDS = 10  # for any picture, and one more for each million pixels
_FAMILIES = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")
_REFUSED = 3
# faulthandler's timer needs no GIL, so it ends the process even if the command has been killed.
_PROGRAM = f"""
import faulthandler, json, signal, sys
signal.signal(signal.SIGINT, signal.SIG_DFL)
sys.path[:], seconds, options = json.load(sys.stdin)
faulthandler.dump_traceback_later(seconds, exit=True)
import resvg_py
try:
    sys.stdout.buffer.write(resvg_py.svg_to_bytes(**options))
except ValueError as error:
    sys.stdout.buffer.write(str(error).encode())
    sys.exit({_REFUSED})
"""


@lru_cache(maxsize=64)
def rendered(svg: bytes, longest: int, file: str) -> bytes:
    """A PNG with so many pixels along its longer side."""
    options = {f"{kind}_family": face("text").family for kind in _FAMILIES} | {
        "svg_string": svg.decode(),
        "width": longest,
        "height": longest,
        "dpi": 96,
        "skip_system_fonts": True,
        "font_files": [str(face(font).path) for font in FONTS],
    }
    seconds = SECONDS + longest**2 // 1_000_000
    job = json.dumps([list(map(str, sys.path)), seconds, options]).encode()
    done = subprocess.run([sys.executable, "-I", "-S", "-c", _PROGRAM], input=job, capture_output=True)
    if done.stderr.startswith(b"Timeout"):
        cause = f"it takes more than {seconds} seconds to draw at {longest} pixels"
        raise input_error(cause, "remove its filters, or save it as PNG", Origin(file))
    if done.returncode:
        why = done.stdout.decode() if done.returncode == _REFUSED else "the renderer failed on it"
        raise input_error(f"it cannot be drawn: {why}", "save it as plain SVG, or as PNG", Origin(file))
    return done.stdout
