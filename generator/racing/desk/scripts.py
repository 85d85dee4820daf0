"""The scripts of site/desk, joined in the order that they run in: thirty requests would hold up the start."""

from __future__ import annotations

from generator.shipped import SITE

_JOINED = {
    "start": "elements compiled resolver",
    "page": """link history saved taps marks board map fields setup rulings question picture play season/store
        race/season race/form race/lessons race/autoplay race/printed race/choices race/correcting race/finish
        race/screen sharing menu opening drawing desk""",
    "season/page": """link season/store season/controls season/requests season/result season/screens
        season/keeper""",
}


def joined_scripts() -> dict[str, str | bytes]:
    return {
        f"desk/{joined}.js": "\n".join(
            (SITE / "desk" / f"{name}.js").read_text(encoding="utf-8") for name in names.split()
        )
        for joined, names in _JOINED.items()
    }
