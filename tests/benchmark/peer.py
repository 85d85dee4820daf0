"""The same deck as HTML through WeasyPrint: python peer.py CARDS.csv OUT.pdf"""

import csv
import sys
from html import escape
from pathlib import Path

from weasyprint import HTML

STYLE = """
@page { size: A4; margin: 15mm 9.7mm }
body { margin: 0; font: 9pt sans-serif }
section { height: 266.7mm; break-after: page }
article { float: left; width: 55mm; height: 80.4mm; padding: 4mm; border: .2mm solid }
h1 { margin: 0; font-size: 12pt } b { float: right }
i { display: inline-block; width: 12mm; height: 12mm; margin: 6mm; border-radius: 6mm; background: #000 }
"""
CARD = "<article><h1>{title}<b>{value}</b></h1><i></i><i></i><p>{body}</p></article>"

rows = csv.DictReader(Path(sys.argv[1]).read_text(encoding="utf-8").splitlines())
cards = [CARD.format_map({key: escape(text) for key, text in row.items()}) for row in rows]
pages = "".join(
    f"<section>{''.join(cards[first : first + 9])}</section>" for first in range(0, len(cards), 9)
)
HTML(string=f"<style>{STYLE}</style>{pages}").write_pdf(sys.argv[2])
