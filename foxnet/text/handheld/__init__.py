"""Texts for short messages: one where possible, with what matters in its first 45 characters."""
