"""What lets a phone keep the site: the list of its files, the service worker, and the home-screen app."""

from __future__ import annotations

import json
from collections.abc import Iterable
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from urllib.parse import quote

from generator.art.theme import INK
from generator.drawing.raster import to_images
from generator.drawing.shapes import Drawing

PAGE, WORKER, FILE_LIST, MANIFEST = "offline.html", "sw.js", "offline.json", "manifest.webmanifest"
ICONS = {f"pictures/icon-{side}.png": side for side in (180, 192, 512)}  # 180 is the iPhone's
_UNVERSIONED = b'const VERSION = "";'


def is_kept(path: str) -> bool:
    """Not the downloads, nor what only other programs read."""
    if path.startswith("downloads/"):
        return path.endswith(".webp")
    only_for_others = ("sitemap.xml", "search/search_index.json", WORKER, FILE_LIST)
    return path not in only_for_others and not path.startswith(".") and not path.endswith("preview.jpg")


def kept_bytes(folder: Path, paths: Iterable[str]) -> int:
    return sum((folder / path).stat().st_size for path in paths if is_kept(path))


def worker_files(folder: Path, paths: Iterable[str]) -> dict[str, bytes]:
    """For a site that is otherwise complete. The worker changes with any file, so that browsers update."""
    files = {}
    for path in sorted(filter(is_kept, paths)):
        data = (folder / path).read_bytes()
        files[quote(path)] = (_digest(data), len(data))
    worker = (folder / WORKER).read_bytes()
    version = _digest(json.dumps(files).encode() + worker)
    return {
        FILE_LIST: json.dumps({"version": version, "files": files}, separators=(",", ":")).encode(),
        WORKER: worker.replace(_UNVERSIONED, f'const VERSION = "{version}";'.encode()),
    }


def app_files(name: str, about: str, language: str, icon: Drawing) -> dict[str, bytes]:
    manifest = {
        "name": name,
        "short_name": name,
        "description": about,
        "lang": language,
        "start_url": "index.html",
        "scope": "./",
        "display": "standalone",
        "theme_color": INK,
        "background_color": INK,
        "icons": [
            {"src": path, "sizes": f"{side}x{side}", "type": "image/png", "purpose": purpose}
            for path, side in ICONS.items()
            for purpose in ("any", "maskable")
            if side >= 192
        ],
    }
    files = {MANIFEST: json.dumps(manifest, ensure_ascii=False, indent=1).encode()}
    for path, image in zip(ICONS, to_images([(icon, (side, side)) for side in ICONS.values()]), strict=True):
        image.save(file := BytesIO(), "PNG")
        files[path] = file.getvalue()
    return files


def _digest(data: bytes) -> str:
    """As sw.js works it out."""
    return sha256(data).hexdigest()[:16]
