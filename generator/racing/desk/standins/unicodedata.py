def normalize(_: str, text: str) -> str:
    """The page has done it."""
    return text
