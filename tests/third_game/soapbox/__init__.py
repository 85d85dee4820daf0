"""Soapbox, a third game that lives only in the tests: turn up a Slope card, then roll that far or brake."""
