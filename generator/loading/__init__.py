"""Files to model, with every problem reported by file and line."""
