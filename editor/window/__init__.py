"""The main window, which puts the parts together, with its menus and its help."""
