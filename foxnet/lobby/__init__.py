"""Who is here, offers, tables, clocks, and who may hear what. See docs/architecture.md."""
