"""A user's picture in the forms that a PDF and an SVG hold it in, for the size that it is printed at."""

from __future__ import annotations

import zlib
from base64 import b64encode
from functools import lru_cache
from hashlib import sha256
from io import BytesIO
from math import ceil, log2, sqrt
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName, PDFStream

from generator.drawing.pixels import bands, colour_profile, decoded, opened, png
from generator.drawing.shapes import Bitmap

MOST_PIXELS = 60_000_000
ON_A_PAGE = 900  # pixels: the longest side of a picture that is written into a web page
PRINT_DPI = 300
_FINE = 2000  # pixels: up to so many, a picture gets twice the dpi, for the sake of small lettering
_SPACES = {"L": "DeviceGray", "RGB": "DeviceRGB", "RGBA": "DeviceRGB", "CMYK": "DeviceCMYK"}


def pdf_image(bitmap: Bitmap, length: float, document: Any, dpi: float | None = None) -> PDFStream:
    """An image XObject, `length` mm along its longer side. `dpi` is for a PDF that is only rendered."""
    if bitmap.kind == "jpeg":
        image = opened(bitmap.data)
        profile = colour_profile(image)
        if not (profile and dpi):  # Our renderer applies a profile so coarsely that it leaves bands.
            inverted = image.mode == "CMYK" and "adobe" in image.info
            more: dict[str, Any] = {"Decode": PDFArray([1, 0] * 4)} if inverted else {}
            if profile:
                stream = PDFStream(PDFDictionary({"N": len(image.mode)}), profile)
                shared = f"profile.{sha256(profile).hexdigest()}"
                stream = document.idToObject.get(shared, stream)
                more["ColorSpace"] = PDFArray([PDFName("ICCBased"), document.Reference(stream, shared)])
            return _stream(image.mode, image.size, bitmap.data, "DCTDecode", more)
    mode, size, colours, alpha = _deflated(bitmap, _longest(bitmap, length, dpi))
    mask = {"SMask": _stream("L", size, alpha, "FlateDecode", {})} if alpha else {}
    return _stream(mode, size, colours, "FlateDecode", mask)


def _longest(bitmap: Bitmap, length: float, dpi: float | None = None) -> int:
    """The pixels wanted along its longer side. There are few answers, so that files share the work."""
    wanted, side = max(length / 25.4 * (dpi or PRINT_DPI), 16), max(bitmap.size)
    # A filter's time can grow with the fourth power of the dpi, and its result is soft anyway.
    if not dpi and not (bitmap.kind == "svg" and b"<filter" in bitmap.data):
        wanted = max(wanted, min(2 * wanted, _FINE))
    if bitmap.kind != "svg":
        return max(side // max(int(side / wanted), 1), 1)
    most = sqrt(MOST_PIXELS * side / min(bitmap.size))
    return ceil(min(2 ** (ceil(8 * log2(wanted)) / 8), most))


@lru_cache(maxsize=64)
def _deflated(bitmap: Bitmap, longest: int) -> tuple[str, tuple[int, int], bytes, bytes]:
    """Its mode and size, its colours, and its transparency if it has any."""
    image = decoded(bitmap, longest)
    colours, alpha = zlib.compressobj(4), zlib.compressobj(4)
    packed, mask = bytearray(), bytearray()
    for _, band in bands(image):
        packed += colours.compress(band.tobytes("raw", image.mode[:3]))
        if bitmap.transparent:
            mask += alpha.compress(band.tobytes("raw", "A"))
    if bitmap.transparent:
        mask += alpha.flush()
    return image.mode, image.size, bytes(packed + colours.flush()), bytes(mask)


def _stream(mode: str, size: tuple[int, int], data: bytes, coding: str, more: dict[str, Any]) -> PDFStream:
    names = {"Type": "XObject", "Subtype": "Image", "ColorSpace": _SPACES[mode], "Filter": coding}
    figures = {"Width": size[0], "Height": size[1], "BitsPerComponent": 8}
    entries = {key: PDFName(name) for key, name in names.items()} | figures | more
    return PDFStream(PDFDictionary(entries), data)


def data_address(bitmap: Bitmap, length: float, *, small: bool) -> str:
    """The picture as a data: address. A `small` one is cut down to what a screen can show."""
    if not small:
        return _address(bitmap, _longest(bitmap, length), small=False)
    longest = _longest(bitmap, length) if bitmap.kind == "svg" else ON_A_PAGE
    return _address(bitmap, min(longest, ON_A_PAGE), small=True)


@lru_cache(maxsize=64)
def _address(bitmap: Bitmap, longest: int, *, small: bool) -> str:
    is_jpeg, data = bitmap.kind == "jpeg", bitmap.data
    if not is_jpeg or (small and max(bitmap.size) > longest):
        image, file = decoded(bitmap, longest), BytesIO()
        if small:
            image.thumbnail((longest, longest))
        if is_jpeg:
            image.save(file, "JPEG", quality=85)
        data = file.getvalue() or png(image)
    return f"data:image/{'jpeg' if is_jpeg else 'png'};base64,{b64encode(data).decode('ascii')}"
