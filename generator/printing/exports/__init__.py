"""Components for a print service, a print shop or a virtual table."""
