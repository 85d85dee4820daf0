"""Shapes and fitted text in millimetres, with an SVG and a PDF back end."""
