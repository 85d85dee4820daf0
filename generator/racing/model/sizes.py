"""The measures of a board, in millimetres."""

CAR_LENGTH = 24.0
CAR_WIDTH = 12.0
SPARE = 0.75  # the least room that a space leaves on each side of a counter

ROW = 30.0  # along the middle of the road, unless the circuit says otherwise
LANE = 18.0
PIT = 16.0  # the width of the apron and the pit lane
SQUARE = 28.0  # a space of a level crossing, which holds a car either way round
FLARE_ROWS = 2  # over which the road widens to meet a level crossing
PARAPET = 5.0  # between a bridge's edge and the nearest space of the road beneath
VERGE = 14.0  # beside the road, for kerbs, row numbers and posted limits
