"""The deck as one web page. Its source is in `source/`, and `page.py` joins it into one file."""
