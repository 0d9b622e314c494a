"""MeshCore, with no I/O: the `frames` of a companion radio, and the air time of `lora`."""
