"""The rules. Pure, and standard library only: it also runs in the browser."""
