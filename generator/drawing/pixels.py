"""A bitmap's pixels in sRGB, no more of them than are wanted, and none of its file's metadata."""

from __future__ import annotations

import warnings
from collections.abc import Iterator
from functools import lru_cache
from io import BytesIO
from itertools import product
from math import ceil

from PIL import Image, ImageChops, ImageCms

from generator.drawing.shapes import Bitmap

FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
_BAND = 1_000_000  # pixels that are converted at a time, so that a large picture is held only once
_GREY = ("1", "L", "LA", "I", "I;16")


def opened(data: bytes) -> Image.Image:
    with warnings.catch_warnings(action="ignore"):  # about damaged metadata, which is not wanted anyway
        return Image.open(BytesIO(data), formats=FORMATS)


def decoded(bitmap: Bitmap, longest: int) -> Image.Image:
    """L, RGB or RGBA. Its longer side has from `longest` to twice that many pixels, or all that there are."""
    if bitmap.kind == "svg":
        from generator.drawing.svg_rendering import rendered

        image = opened(rendered(bitmap.data, longest, bitmap.file))
    else:
        image = opened(bitmap.data)
        across, down = (ceil(side * longest / max(image.size)) for side in image.size)
        image.draft(None, (across, down))
    result = in_srgb(image, max(max(image.size) // longest, 1), alpha=bitmap.transparent)
    if bitmap.tint:
        alpha = result.getchannel("A")
        result = Image.new("RGBA", result.size, bitmap.tint)
        result.putalpha(alpha)
    return result


def in_srgb(image: Image.Image, factor: int = 1, *, alpha: bool) -> Image.Image:
    """A copy that is smaller by this factor."""
    profile, gamma = colour_profile(image), _gamma(image)
    mode = "RGBA" if alpha else "L" if image.mode in _GREY and not profile else "RGB"
    result = Image.new(mode, (ceil(image.width / factor), ceil(image.height / factor)))
    for top, band in bands(image, factor):
        if band.mode.startswith("I"):  # Pillow would clip 16-bit grey, and not scale it
            band = band.point(lambda level: level * (1 / 256)).convert("L")
        if band.has_transparency_data and band.mode != "RGBA":
            band = band.convert("RGBA")
        colours = band
        if profile and (transform := _to_srgb(profile, _channels(image))):
            colours = transform.apply(band.convert(_channels(image)))
        elif gamma:
            colours = band.convert("RGB").point(gamma * 3)
        if alpha and colours is not band:
            colours.putalpha(band.convert("RGBA").getchannel("A"))
        result.paste(colours.convert(mode).reduce(factor), (0, top // factor))
    return result


def bands(image: Image.Image, multiple: int = 1) -> Iterator[tuple[int, Image.Image]]:
    """Strips across the picture, each with its top row. Their height is a multiple of this."""
    rows = ceil(_BAND / image.width / multiple) * multiple
    for top in range(0, image.height, rows):
        yield top, image.crop((0, top, image.width, min(top + rows, image.height)))


def png(image: Image.Image) -> bytes:
    file = BytesIO()
    image.save(file, "PNG", compress_level=4)
    return file.getvalue()


def colour_profile(image: Image.Image) -> bytes | None:
    """Its ICC profile, unless that is sRGB's, or one that a browser too would pass over as unusable."""
    profile = image.info.get("icc_profile")
    return profile if profile and _to_srgb(profile, _channels(image)) else None


def _channels(image: Image.Image) -> str:
    return "L" if image.mode in _GREY else "CMYK" if image.mode == "CMYK" else "RGB"


@lru_cache(maxsize=16)
def _to_srgb(profile: bytes, mode: str) -> ImageCms.ImageCmsTransform | None:
    """None if it would change nothing."""
    try:
        transform = ImageCms.buildTransform(BytesIO(profile), ImageCms.createProfile("sRGB"), mode, "RGB")
    except ImageCms.PyCMSError:
        return None
    levels = bytes(level for colour in product(range(0, 256, 51), repeat=len(mode)) for level in colour)
    chart = Image.frombytes(mode, (len(levels) // len(mode), 1), levels)
    change = ImageChops.difference(transform.apply(chart), chart.convert("RGB"))
    return transform if max(change.tobytes()) > 3 else None


def _gamma(image: Image.Image) -> list[int] | None:
    """The levels for a PNG that gives a gamma unlike sRGB's, and no profile."""
    power = 2.2 * image.info.get("gamma", 0)
    if power < 0.1 or abs(power - 1) < 0.05 or "srgb" in image.info or image.info.get("icc_profile"):
        return None
    return [round(255 * (level / 255) ** (1 / power)) for level in range(256)]
