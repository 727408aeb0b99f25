"""The one drawing layer: board, thumbnails, icons and print all paint through it."""
