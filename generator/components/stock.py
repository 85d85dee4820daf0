"""What to print each kind of component on."""

CARD_STOCK = "white card of 250 to 300 g/m², or paper in sleeves"
COUNTER_STOCK = "the heaviest card that your printer takes"
SHEET_STOCK = "white card of 160 g/m² or more"
PAD_STOCK = "plain paper, to write on"
