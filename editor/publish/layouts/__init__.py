"""The ways in which a deck is put on pages. `registry.py` lists them."""
