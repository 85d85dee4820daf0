"""A PNG, JPEG, WebP or GIF, checked and turned the way that its camera was held."""

from __future__ import annotations

import warnings

from PIL import ExifTags, Image, UnidentifiedImageError

from generator.drawing.bitmaps import MOST_PIXELS
from generator.drawing.jpeg import without_metadata
from generator.drawing.pixels import bands, opened
from generator.drawing.shapes import Bitmap, Group, Matrix, Picture, Raster
from generator.model.pictures import PICTURE_KINDS
from generator.model.problems import InputError, Origin, input_error

SIDE = 100  # mm: a picture's own size matters only for its proportions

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


def photo(data: bytes, origin: Origin) -> tuple[Picture, list[str]]:
    """The picture, and what was left out of it."""
    try:
        with warnings.catch_warnings(action="ignore"):
            image = opened(data)
            if image.width * image.height > MOST_PIXELS:
                raise _too_large(origin)
            jpeg = image.format in ("JPEG", "MPO")
            moves = not jpeg and getattr(image, "is_animated", False)
            # A JPEG goes into a PDF undecoded, so it is decoded here only if it seems to be cut short.
            if not jpeg or data.rfind(b"\xff\xd9") < data.rfind(b"\xff\xda"):
                image.load()
            data = without_metadata(data) if jpeg else data
            a, b, c, d, x, y = _UPRIGHT.get(image.getexif().get(ExifTags.Base.Orientation), _UPRIGHT[1])
            bitmap = Bitmap(data, "jpeg" if jpeg else "pixels", image.size, _has_clear_pixels(image))
    except Image.DecompressionBombError:
        raise _too_large(origin) from None
    except UnidentifiedImageError:
        raise not_a_picture(origin) from None
    except (OSError, SyntaxError, ValueError, EOFError, IndexError):
        raise input_error("damaged, or cut short", "save it again", origin) from None
    across, down = image.size if a else image.size[::-1]
    width, height = (SIDE * length / max(across, down) for length in (across, down))
    shape = Group((Raster(bitmap),), (a * width, b * height, c * width, d * height, x * width, y * height))
    picture = Picture(
        width, height, (shape,), file=origin.file, pixels=across, bitmap=bitmap, turn=(a, b, c, d, x, y)
    )
    return picture, ["it is animated, and only its first frame is printed"] if moves else []


def _has_clear_pixels(image: Image.Image) -> bool:
    return image.has_transparency_data and any(
        any(band.convert("RGBA").getchannel("A").histogram()[:-1]) for _, band in bands(image)
    )


def not_a_picture(origin: Origin) -> InputError:
    return input_error(f"not a {PICTURE_KINDS} file", "save it as one of those", origin)


def _too_large(origin: Origin) -> InputError:
    cause = f"larger than the limit of {MOST_PIXELS // 1_000_000} million pixels"
    return input_error(cause, "scale it down: a poker card needs only 750 x 1050", origin)
