"""A season: its file, its scores and its tables, on paper, on the site and on a phone."""
