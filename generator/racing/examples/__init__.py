"""Scenarios, played by a game's referee and held to what they expect."""
