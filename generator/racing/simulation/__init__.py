"""Whole races by bots."""
