"""Circuit files for tests, written as a player would write them."""

from generator.racing.track.checks import faults
from tests.making import read_circuit

ALLEY, SUPERCARS = "thunder-alley", "world-supercars"
END = "{right: 180, rows: 6}"


def write(folder, *sections, game=SUPERCARS, head=""):
    """The first section is on line 4, after any lines of `head`."""
    path = folder / "test.yaml"
    lines = ["name: Test", f"game: {game}", *head.splitlines(), "sections:", *(f"  - {s}" for s in sections)]
    path.write_text("\n".join(lines), encoding="utf-8")
    return path


def load(folder, *sections, game=SUPERCARS, head=""):
    return read_circuit(write(folder, *sections, game=game, head=head))


def oval(*back):
    """Rows 1-6, a bend, these sections from row 13, a bend, and 6 rows. It closes if they make 12 rows."""
    return ("straight: 6", END, *back, END, "straight: 6")


def found(folder, *sections, game=SUPERCARS, head=""):
    return [str(fault) for fault in faults(*load(folder, *sections, game=game, head=head))]
