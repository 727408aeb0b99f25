"""The Qt editor, and the drawing that serves screen, images and print."""
