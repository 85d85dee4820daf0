"""Edits to a copy of the content."""


def edit(path, old, new, after=""):
    """Replace the first `old` that follows `after`, and return the number of its line."""
    text = path.read_text(encoding="utf-8")
    position = text.index(old, text.index(after))
    path.write_text(text[:position] + new + text[position + len(old) :], encoding="utf-8")
    return text.count("\n", 0, position) + 1
