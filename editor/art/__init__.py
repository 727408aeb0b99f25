"""Drawing that every family shares: the pen, the theme, figures and scenery. Nothing here needs a widget."""
