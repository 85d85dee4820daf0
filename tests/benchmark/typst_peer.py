"""The floor's cards in Typst: python typst_peer.py CARDS.csv OUT.pdf"""

import sys
from pathlib import Path

import fontpkg_fira_sans
import typst

cards = Path(sys.argv[1])
typst.compile(
    Path(__file__).with_name("cards.typ").read_bytes(),
    output=sys.argv[2],
    root=cards.parent,
    font_paths=[fontpkg_fira_sans.ROOT / "files"],
    ignore_system_fonts=True,
    sys_inputs={"cards": f"/{cards.name}"},
)
