"""Spreadsheets of every kind as rows of text, and which row and column holds what."""
