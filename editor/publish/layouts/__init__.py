"""The ways in which a deck is put on pages. `table.py` lists them."""
