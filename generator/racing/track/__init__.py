"""A circuit's graph, where each space lies on the table, outline import and circuit checks."""
