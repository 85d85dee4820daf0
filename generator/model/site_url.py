"""The address at which a game's site is published."""

from __future__ import annotations

from collections.abc import Iterator

LONGEST = 120  # characters; more would not fit beside a QR code, nor let a small one be scanned
_EXAMPLE = "https://example.org/my-game/"


def site_url_problems(url: str) -> Iterator[tuple[str, str]]:
    scheme, _, rest = url.partition("://")
    host, shown = rest.partition("/")[0], f"'{url[:60]}'"
    if scheme.lower() not in ("http", "https") or not any(map(str.isalnum, host.partition(":")[0])):
        yield f"{shown} is not a web address", f"write it whole, as in {_EXAMPLE}"
    elif "@" in host:
        yield "the address holds a user's name or password, which would be printed", "leave that out"
    elif len(url) > LONGEST:
        yield f"the address has {len(url)} characters, and the most is {LONGEST}", "use a shorter one"
    elif odd := [mark for mark in url if mark in '?#"<>\\' or mark.isspace() or not mark.isprintable()]:
        yield f"{shown} holds {odd[0]!r}", f"give the address of the site's folder, as in {_EXAMPLE}"
    elif site_root(url).lower().endswith((".html/", ".htm/")):
        yield f"{shown} is one page", f"give the address of the site's folder, as in {_EXAMPLE}"


def site_root(url: str) -> str:
    """With one slash at its end. People copy the address of the home page, too."""
    scheme, _, rest = url.partition("://")
    return f"{scheme.lower()}://{rest.removesuffix('/index.html').rstrip('/')}/"
