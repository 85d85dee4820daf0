"""All that knows of older releases. Stored content passes through here before it is merged or read."""
