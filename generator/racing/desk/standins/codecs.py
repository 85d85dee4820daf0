"""PyYAML needs it only for bytes, and the browser gives it text."""
