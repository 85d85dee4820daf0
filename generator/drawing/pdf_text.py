"""Shaped text in a PDF. Each code of an embedded font maps to its true characters, to copy and search."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache, lru_cache, partial
from typing import Any, NamedTuple
from zlib import compress, crc32

import uharfbuzz as hb

from generator.drawing.direction import has_right_to_left
from generator.drawing.pdf_objects import Written, deflated, reference
from generator.drawing.shapes import PT, Font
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


class _Subset(NamedTuple):
    name: str
    descriptor: str
    widths: str
    length: int  # of the file, before it was compressed as these three are
    file: bytes
    glyphs: bytes
    to_unicode: bytes


class PdfFonts:
    """The fonts of some files. Each file gets those that it uses, with every code that they have so far."""

    def __init__(self) -> None:
        self._fonts: dict[Typeface, _EmbeddedFont] = {}
        self.pen = cache(partial(Pen, self))

    def embedded(self, face: Typeface) -> _EmbeddedFont:
        if face not in self._fonts:
            self._fonts[face] = _EmbeddedFont(face, f"F{len(self._fonts)}")
        return self._fonts[face]

    def embed(self, pens: Iterable[Pen], document: Any) -> dict[str, str]:
        """Adds what these pens write with to a file, and gives the reference for each name."""
        used = {face for pen in pens for face in pen.faces}
        return {font.name: font.embed(document) for face, font in self._fonts.items() if face in used}


class Pen:
    """Writes in one font, size and tracking. Each word becomes a piece of a TJ array, once."""

    def __init__(self, fonts: PdfFonts, font: Font, size: float, tracking: float) -> None:
        self._fonts, self._size, self._tracking = fonts, size, tracking / PT
        self._shaper = shaper(font, tracking)
        self.faces: set[Typeface] = set()
        space = self._shaper.word(" ")
        self._usual = space.clusters[0].face  # in force between words
        self._start, self._end = f"{self._choice(self._usual)} [<", ">] TJ "
        if tracking:
            self._start, self._end = f"{self._tracking:.3f} Tc {self._start}", f"{self._end}0 Tc "
        self._cluster = cache(self._new_cluster)
        self._space = self._codes([space])
        self._word = cache(lambda word: self._codes(self._shaper.line(word)))

    def shown(self, text: str) -> str:
        """The operators that show a line, inside a text object."""
        if has_right_to_left(text):
            codes = self._codes(self._shaper.line(text))
        else:
            codes = self._space.join(map(self._word, text.split(" ")))
        return f"{self._start}{codes}{self._end}"

    def _choice(self, face: Typeface) -> str:
        self.faces.add(face)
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
        self._subset = lru_cache(1)(self._new_subset)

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

    def embed(self, document: Any) -> str:
        made = self._subset(len(self._numbers))
        file = reference(deflated(made.file, f"/Length1 {made.length}"), document)
        descriptor = reference(Written(f"<<{made.descriptor}/FontFile2 {file}>>"), document)
        glyph_font = Written(
            f"<</Type /Font /Subtype /CIDFontType2 /BaseFont {made.name} /FontDescriptor {descriptor}"
            "/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"
            f"/W[1[{made.widths}]]/CIDToGIDMap {reference(deflated(made.glyphs), document)}>>"
        )
        font = Written(
            f"<</Type /Font /Subtype /Type0 /BaseFont {made.name} /Encoding /Identity-H"
            f"/DescendantFonts[{reference(glyph_font, document)}]"
            f"/ToUnicode {reference(deflated(made.to_unicode), document)}>>"
        )
        return reference(font, document)

    def _new_subset(self, _codes: int) -> _Subset:
        face, (file, glyphs) = self._face, self._file()
        tag = "".join(chr(ord("A") + int(digit, 16)) for digit in f"{crc32(file):08x}"[:6])
        name = f"/{tag}+{face.name}"
        return _Subset(
            name=name,
            descriptor=self._descriptor(name),
            widths=" ".join([f"{code.advance * 1000 / face.units:g}" for code in self._numbers]),
            length=len(file),
            file=compress(file),
            glyphs=compress(b"".join([glyph.to_bytes(2) for glyph in (0, *glyphs)])),
            to_unicode=compress(self._to_unicode()),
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

    def _descriptor(self, name: str) -> str:
        face, scale = self._face, 1000 / self._face.units
        head, extents = face.file.reference_table("head").data, face.font.get_font_extents("ltr")
        box = [int.from_bytes(head[start : start + 2], signed=True) for start in range(36, 44, 2)]
        entries = {
            "Type": "/FontDescriptor",
            "FontName": name,
            "Flags": 4 + 64 * face.italic,  # 4: it has glyphs outside the standard Latin set
            "FontBBox": f"[{' '.join(str(round(side * scale)) for side in box)}]",
            "ItalicAngle": round(face.font.get_style_value(hb.StyleTag.SLANT_ANGLE), 1),
            "Ascent": round(extents.ascender * scale),
            "Descent": round(extents.descender * scale),
            "CapHeight": round(face.cap_height * 1000),
            "StemV": 50 + round((face.weight / 65) ** 2),
        }
        return " ".join(f"/{key} {value}" for key, value in entries.items())

    def _to_unicode(self) -> bytes:
        pairs = [f"<{n:04x}> <{code.text.encode('utf-16-be').hex()}>" for code, n in self._numbers.items()]
        blocks = [pairs[start : start + _MOST_MAPPED] for start in range(0, len(pairs), _MOST_MAPPED)]
        lines = [line for block in blocks for line in (f"{len(block)} beginbfchar", *block, "endbfchar")]
        return _TO_UNICODE.format("\n".join(lines)).encode()


def _is_one_glyph(glyphs: tuple[Glyph, ...]) -> bool:
    return len(glyphs) == 1 and glyphs[0][1:] == (0, 0)
