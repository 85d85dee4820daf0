"""Shaped text in a PDF. Each code of an embedded font maps to its true characters, to copy and search."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import Any, NamedTuple
from zlib import crc32

import uharfbuzz as hb
from reportlab.pdfbase.pdfdoc import BasicFonts, PDFArray, PDFDictionary, PDFStream, PDFZCompress

from generator.drawing.direction import has_right_to_left
from generator.drawing.shapes import PT, Font, Text
from generator.drawing.shaping import Cluster, Glyph, Shaped, shaper
from generator.drawing.subsets import redrawn, subset
from generator.drawing.typeface import Typeface

_TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <ffff> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""
_MOST_MAPPED = 100  # in one block of a CMap


class _Code(NamedTuple):
    text: str
    glyphs: tuple[Glyph, ...]
    advance: int  # in the font's units


class PdfFonts:
    """The fonts of one file."""

    def __init__(self) -> None:
        self._fonts: dict[Typeface, _EmbeddedFont] = {}
        self._pen = cache(self._new_pen)

    def shown(self, line: Text) -> str:
        """The operators that show a line, inside a text object."""
        return self._pen(line.font, line.size, line.tracking).shown(line.text)

    def embedded(self, face: Typeface) -> _EmbeddedFont:
        if face not in self._fonts:
            self._fonts[face] = _EmbeddedFont(face, f"F{len(self._fonts)}")
        return self._fonts[face]

    def add_to(self, document: Any) -> None:
        for font in self._fonts.values():
            document.idToObject[BasicFonts].dict[font.name] = document.Reference(font.dictionary(document))

    def _new_pen(self, font: Font, size: float, tracking: float) -> _Pen:
        return _Pen(self, font, size, tracking)


class _Pen:
    """Writes in one font, size and tracking. Each word becomes a piece of a TJ array, once."""

    def __init__(self, fonts: PdfFonts, font: Font, size: float, tracking: float) -> None:
        self._fonts, self._size, self._tracking = fonts, size, tracking / PT
        self._shaper = shaper(font, tracking)
        space = self._shaper.word(" ")
        self._usual = space.clusters[0].face  # in force between words
        self._start, self._end = f"{self._choice(self._usual)} [<", ">] TJ "
        if tracking:
            self._start, self._end = f"{self._tracking:.3f} Tc {self._start}", f"{self._end}0 Tc "
        self._cluster = cache(self._new_cluster)
        self._space = self._codes([space])
        self._word = cache(lambda word: self._codes(self._shaper.line(word)))

    def shown(self, text: str) -> str:
        if has_right_to_left(text):
            codes = self._codes(self._shaper.line(text))
        else:
            codes = self._space.join(map(self._word, text.split(" ")))
        return f"{self._start}{codes}{self._end}"

    def _choice(self, face: Typeface) -> str:
        return f"/{self._fonts.embedded(face).name} {self._size:.2f} Tf"

    def _codes(self, words: Iterable[Shaped]) -> str:
        """It starts and ends inside a hexadecimal string, in the usual face."""
        parts, face, move = [], self._usual, ""
        for cluster in (cluster for word in words for cluster in word.clusters):
            if cluster.face is not face:  # before the move, since PDFium drops one that ends an array
                face = cluster.face
                parts.append(f">] TJ {self._choice(face)} [<")
            codes, after = self._cluster(cluster)
            parts.append(move + codes)
            move = after
        if face is not self._usual:
            parts.append(f">] TJ {self._choice(self._usual)} [<")
        return "".join(parts) + move

    def _new_cluster(self, cluster: Cluster) -> tuple[str, str]:
        """Its codes, and the move that kerns it."""
        codes, ems = self._fonts.embedded(cluster.face).codes(cluster)
        # The viewer tracks after every code, and a cluster is tracked once at most.
        ems += (len(codes) // 4 - cluster.tracked) * self._tracking / self._size
        back = round((ems - cluster.ems) * 1000, 1)
        return codes, f">{back:g}<" if back else ""


class _EmbeddedFont:
    def __init__(self, face: Typeface, name: str) -> None:
        self._face, self.name = face, name
        self._numbers: dict[_Code, int] = {}

    def codes(self, cluster: Cluster) -> tuple[str, float]:
        """A cluster's codes in hexadecimal, and the ems by which they advance."""
        text, glyphs, units = cluster.text, cluster.glyphs, self._face.units
        if cluster.right_to_left and len(text) > 1:
            # Viewers disagree on the order of one code's characters, so each has a code. Only one is drawn.
            share = max(round(cluster.ems * units / len(text)), 1)
            codes = [_Code(each, () if place else glyphs, share) for place, each in enumerate(text[::-1])]
        elif _is_one_glyph(glyphs):
            codes = [_Code(text, glyphs, self._face.advance(glyphs[0][0]))]
        else:
            codes = [_Code(text, glyphs, max(round(cluster.ems * units), 0))]
        numbers = [self._numbers.setdefault(code, len(self._numbers) + 1) for code in codes]
        return "".join([f"{number:04x}" for number in numbers]), sum([code.advance for code in codes]) / units

    def dictionary(self, document: Any) -> PDFDictionary:
        face, codes = self._face, list(self._numbers)
        file, glyphs = self._file()
        tag = "".join(chr(ord("A") + int(digit, 16)) for digit in f"{crc32(file):08x}"[:6])
        name = f"/{tag}+{face.name}"
        widths = " ".join([f"{code.advance * 1000 / face.units:g}" for code in codes])
        glyph_font = {
            "Type": "/Font",
            "Subtype": "/CIDFontType2",
            "BaseFont": name,
            "CIDSystemInfo": "<< /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>",
            "FontDescriptor": document.Reference(self._descriptor(name, file)),
            "W": f"[1 [{widths}]]",
            "CIDToGIDMap": _stream(b"".join([glyph.to_bytes(2) for glyph in (0, *glyphs)])),
        }
        return PDFDictionary(
            {
                "Type": "/Font",
                "Subtype": "/Type0",
                "BaseFont": name,
                "Encoding": "/Identity-H",
                "DescendantFonts": PDFArray([document.Reference(PDFDictionary(glyph_font))]),
                "ToUnicode": _stream(self._to_unicode()),
            }
        )

    def _file(self) -> tuple[bytes, list[int]]:
        """A TrueType file, and the glyph in it for each code."""
        face, codes = self._face, list(self._numbers)
        if "glyf" in face.file.table_tags and all(
            _is_one_glyph(code.glyphs) and code.advance == face.advance(code.glyphs[0][0]) for code in codes
        ):
            file, renumbered = subset(face, glyphs=[code.glyphs[0][0] for code in codes])
            return file, [renumbered[code.glyphs[0][0]] for code in codes]
        return redrawn(face, [(code.glyphs, code.advance) for code in codes]), list(self._numbers.values())

    def _descriptor(self, name: str, file: bytes) -> PDFDictionary:
        face, scale = self._face, 1000 / self._face.units
        head, extents = face.file.reference_table("head").data, face.font.get_font_extents("ltr")
        box = [int.from_bytes(head[start : start + 2], signed=True) for start in range(36, 44, 2)]
        return PDFDictionary(
            {
                "Type": "/FontDescriptor",
                "FontName": name,
                "Flags": 4 + 64 * face.italic,  # 4: it has glyphs outside the standard Latin set
                "FontBBox": PDFArray([round(side * scale) for side in box]),
                "ItalicAngle": round(face.font.get_style_value(hb.StyleTag.SLANT_ANGLE), 1),
                "Ascent": round(extents.ascender * scale),
                "Descent": round(extents.descender * scale),
                "CapHeight": round(face.cap_height * 1000),
                "StemV": 50 + round((face.weight / 65) ** 2),
                "FontFile2": _stream(file, Length1=len(file)),
            }
        )

    def _to_unicode(self) -> bytes:
        pairs = [f"<{n:04x}> <{code.text.encode('utf-16-be').hex()}>" for code, n in self._numbers.items()]
        blocks = [pairs[start : start + _MOST_MAPPED] for start in range(0, len(pairs), _MOST_MAPPED)]
        lines = [line for block in blocks for line in (f"{len(block)} beginbfchar", *block, "endbfchar")]
        return _TO_UNICODE.format("\n".join(lines)).encode()


def _is_one_glyph(glyphs: tuple[Glyph, ...]) -> bool:
    return len(glyphs) == 1 and glyphs[0][1:] == (0, 0)


def _stream(content: bytes, **entries: int) -> PDFStream:
    return PDFStream(PDFDictionary(entries), content, [PDFZCompress])
