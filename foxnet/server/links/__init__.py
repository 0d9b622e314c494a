"""One module for each kind of link. Each has a `listen`, which `serve.py` enters."""
