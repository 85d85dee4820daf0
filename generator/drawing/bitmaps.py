"""A PNG's or JPEG's pixels, in the forms that a PDF and an SVG hold them in."""

from __future__ import annotations

import zlib
from base64 import b64encode
from functools import lru_cache
from io import BytesIO
from typing import Any

from PIL import Image
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName, PDFStream

from generator.drawing.shapes import Bitmap

ON_A_PAGE = 900  # pixels: the longest side of a picture that is written into a web page
_SPACES = {"L": "DeviceGray", "RGB": "DeviceRGB", "CMYK": "DeviceCMYK"}


def pdf_image(bitmap: Bitmap) -> PDFStream:
    """An image XObject. A JPEG's bytes go in as they are."""
    image = Image.open(BytesIO(bitmap.data))
    if bitmap.jpeg:
        inverted = image.mode == "CMYK" and "adobe" in image.info
        return _stream(image, bitmap.data, "DCTDecode", {"Decode": PDFArray([1, 0] * 4)} if inverted else {})
    pixels = _eight_bit(image)
    mask = {"SMask": _deflated(pixels.getchannel("A"), {})} if bitmap.transparent else {}
    return _deflated(pixels.convert("L" if image.mode in ("1", "L", "LA") else "RGB"), mask)


def _eight_bit(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # Pillow would clip 16-bit grey, and not scale it
        image = image.point(lambda level: level * (1 / 256))
    return image.convert("RGBA") if image.has_transparency_data else image.convert("RGB")


def _deflated(image: Image.Image, more: dict[str, Any]) -> PDFStream:
    return _stream(image, zlib.compress(image.tobytes(), 4), "FlateDecode", more)


def _stream(image: Image.Image, data: bytes, coding: str, more: dict[str, Any]) -> PDFStream:
    names = {"Type": "XObject", "Subtype": "Image", "ColorSpace": _SPACES[image.mode], "Filter": coding}
    size = {"Width": image.width, "Height": image.height, "BitsPerComponent": 8}
    return PDFStream(PDFDictionary({key: PDFName(name) for key, name in names.items()} | size | more), data)


@lru_cache(maxsize=64)
def data_address(bitmap: Bitmap, *, small: bool) -> str:
    """The picture as a data: address. A `small` one is cut down to what a screen can show."""
    data, image = bitmap.data, Image.open(BytesIO(bitmap.data))
    if small and max(image.size) > ON_A_PAGE:
        image.draft("RGB", (ON_A_PAGE, ON_A_PAGE))
        smaller, file = _eight_bit(image), BytesIO()
        smaller.thumbnail((ON_A_PAGE, ON_A_PAGE))
        smaller.save(file, "JPEG" if bitmap.jpeg else "PNG", quality=85, exif=b"")
        data = file.getvalue()
    elif "exif" in image.info:
        data = _without_exif(bitmap, image)
    return f"data:image/{'jpeg' if bitmap.jpeg else 'png'};base64,{b64encode(data).decode('ascii')}"


def _without_exif(bitmap: Bitmap, image: Image.Image) -> bytes:
    """The drawing turns a camera's picture upright, so a browser must find no reason to turn it again."""
    if not bitmap.jpeg:
        file = BytesIO()
        image.save(file, "PNG", exif=b"")
        return file.getvalue()
    start = bitmap.data.find(b"Exif\0\0")  # after its segment's marker and length, of two bytes each
    length = int.from_bytes(bitmap.data[start - 2 : start])
    return bitmap.data[: start - 4] + bitmap.data[start - 2 + length :]
