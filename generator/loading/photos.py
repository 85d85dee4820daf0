"""A PNG or a JPEG, checked and turned the way that its camera was held."""

from __future__ import annotations

import warnings
from io import BytesIO

from PIL import ExifTags, Image, UnidentifiedImageError

from generator.drawing.shapes import Bitmap, Group, Matrix, Picture, Raster
from generator.model.problems import InputError, Origin, input_error

MOST_PIXELS = 60_000_000
_SIDE = 100  # mm: a picture's own size matters only for its proportions

# For each EXIF orientation, the matrix that puts a unit square upright.
_UPRIGHT: dict[object, Matrix] = {
    1: (1, 0, 0, 1, 0, 0),
    2: (-1, 0, 0, 1, 1, 0),
    3: (-1, 0, 0, -1, 1, 1),
    4: (1, 0, 0, -1, 0, 1),
    5: (0, 1, 1, 0, 0, 0),
    6: (0, 1, -1, 0, 1, 0),
    7: (0, -1, -1, 0, 1, 1),
    8: (0, -1, 1, 0, 0, 1),
}


def photo(data: bytes, origin: Origin) -> Picture:
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(BytesIO(data), formats=("JPEG", "PNG"))
            if image.width * image.height > MOST_PIXELS:
                raise _too_large(origin)
            jpeg = image.format != "PNG"
            # A JPEG goes into a PDF undecoded, so it is decoded here only if it seems to be cut short.
            if not jpeg or data.rfind(b"\xff\xd9") < data.rfind(b"\xff\xda"):
                image.load()
            a, b, c, d, x, y = _UPRIGHT.get(image.getexif().get(ExifTags.Base.Orientation), _UPRIGHT[1])
            clear = image.has_transparency_data and image.convert("RGBA").getchannel("A").histogram()[:-1]
    except Image.DecompressionBombError:
        raise _too_large(origin) from None
    except UnidentifiedImageError:
        raise input_error("not a PNG, JPEG or SVG file", "save it as one of those", origin) from None
    except (OSError, SyntaxError, ValueError):
        raise input_error("damaged, or cut short", "save it again", origin) from None
    across, down = image.size if a else image.size[::-1]
    width, height = (_SIDE * length / max(across, down) for length in (across, down))
    bitmap = Bitmap(data, jpeg, transparent=bool(clear and any(clear)))
    shape = Group((Raster(bitmap),), (a * width, b * height, c * width, d * height, x * width, y * height))
    return Picture(width, height, (shape,), file=origin.file, pixels=across, transparent=bitmap.transparent)


def _too_large(origin: Origin) -> InputError:
    cause = f"larger than the limit of {MOST_PIXELS // 1_000_000} million pixels"
    return input_error(cause, "scale it down: a poker card needs only 750 x 1050", origin)
