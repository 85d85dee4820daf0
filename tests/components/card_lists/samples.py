"""Card lists that several tests read."""

from pathlib import Path

CARDS = Path(__file__).parents[1] / "cards"
SPELLS = [("Spark", "Deal 1.", 1), ("Frost", "Skip a turn.", 1)]
SPELL_ROWS = [["Name", "Text"], ["Spark", "Deal 1."], ["Frost", "Skip a turn."]]
