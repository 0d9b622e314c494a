"""Runs conformance scripts against any server. It knows the wire and nothing else."""
