"""Components placed on pages, and exports for print services and virtual tables."""
