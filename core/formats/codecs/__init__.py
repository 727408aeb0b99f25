"""One module a file format. Each defines `FORMAT`, and `core.formats.format` finds it."""
