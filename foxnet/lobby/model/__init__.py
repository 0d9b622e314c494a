"""Immutable values: players, offers, tables, clocks, letters and tournaments."""
