"""What to print each kind of component on, as keys of the kit's fixed words."""

CARD_STOCK = "stock-cards"
COUNTER_STOCK = "stock-counters"
SHEET_STOCK = "stock-sheets"
PAD_STOCK = "stock-pads"
