def get_close_matches(word: str, names: list[str], n: int, cutoff: float) -> list[str]:
    """None: a link is written by the desk, so a wrong name in one is no slip of the finger."""
    return []
