"""The yardstick: python floor.py CARDS.csv OUT.pdf

A deck in bare reportlab, nine cards to an A4 page, each with three shapes, a title, a number and wrapped
text, and its photograph if it has an `image`. It validates nothing and fits nothing.
"""

import csv
import os
import sys

from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase import pdfmetrics, ttfonts
from reportlab.pdfgen import canvas

pdfmetrics.registerFont(ttfonts.TTFont("Plain", "Vera.ttf"))
pdf = canvas.Canvas(sys.argv[2], A4, initialFontName="Plain")
pdf.beginForm("shapes")
pdf.rect(0, 0, 63.5 * mm, 88.9 * mm)
pdf.circle(20 * mm, 60 * mm, 6 * mm, fill=1)
pdf.ellipse(34 * mm, 55 * mm, 52 * mm, 65 * mm, fill=1)
pdf.endForm()

with open(sys.argv[1], encoding="utf-8", newline="") as file:  # noqa: PTH123  (pathlib would add to its time)
    cards = list(csv.DictReader(file))
folder = os.path.dirname(sys.argv[1]) or "."  # noqa: PTH120
for first in range(0, len(cards), 9):
    for slot, card in enumerate(cards[first : first + 9]):
        pdf.saveState()
        pdf.translate((10 + slot % 3 * 63.5) * mm, (193 - slot // 3 * 88.9) * mm)
        pdf.doForm("shapes")
        if "image" in card:
            pdf.drawImage(f"{folder}/{card['image']}", 4 * mm, 48 * mm, 40 * mm, 30 * mm)
        pdf.setFontSize(12)
        pdf.drawString(4 * mm, 80 * mm, card["title"])
        pdf.drawString(55 * mm, 80 * mm, card["value"])
        body = pdf.beginText(4 * mm, 45 * mm)
        body.setFont("Plain", 9)
        body.textLines(simpleSplit(card["body"], "Plain", 9, 54 * mm))
        pdf.drawText(body)
        pdf.restoreState()
    pdf.showPage()
pdf.save()
