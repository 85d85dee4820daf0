"""PDF objects that are written already, which spares reportlab's slow formatting of each entry."""

from __future__ import annotations

from typing import Any

from reportlab.pdfbase.pdfdoc import PDFObject


class Written(PDFObject):
    def __init__(self, text: str, data: bytes = b"") -> None:
        self._parts = (text.encode("ascii"), data)

    def format(self, document: object) -> bytes:
        text, data = self._parts
        return b"%b\nstream\n%b\nendstream\n" % (text, data) if data else text


def deflated(data: bytes, entries: str = "") -> Written:
    """A stream of these compressed bytes."""
    return Written(f"<<{entries} /Filter /FlateDecode /Length {len(data)}>>", data)


def reference(item: PDFObject, document: Any) -> str:
    """Adds it to the file, if it is not there."""
    return str(document.Reference(item).format(document).decode())
