"""Players on a MeshCore mesh.

`station` passes messages between the radio and a messenger, and `contacts` tends the radio's table.
"""
