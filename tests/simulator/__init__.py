"""The real lobby on real SQLite, among players and mishaps that all follow from one seed.

    python -m tests.simulator --games 100000 --seed 1

`world` drives the lobby, `players` and `intruders` type at it, and `invariants`, `verdicts` and
`ownership` judge it.
"""
